// A mission told blow by blow, to one of its pilots. One seed gives one story.
import { itemAt, type StoryBeat } from '@podbay/formats';
import { areAllies } from '../../mission/teams';
import { seededRandom } from '../../random';
import { toTicks } from '../../time';
import { teamScoresOf } from '../../world/scores';
import { fightsOf } from './fights';
import { fortunesOf } from './fortunes';
import type { Chronicle, Entrant, Happening } from './happenings';
import type { Theme } from './phrases';
import { secondsAt } from './score-lines';
import { countOf, ordinal, Wording } from './wording';

/** More than a page has room for. */
const MAX_BEATS = 30;
/** Of the opening and the close, which are never left out. */
const FRAME_WEIGHT = 100;
const LATE_TICKS = toTicks(1);

const TIMES = { day: '', dusk: ' at dusk', night: ' by night' };
const WEATHERS = {
  clear: '',
  fog: ' in thick fog',
  rain: ' in the rain',
  snow: ' in driving snow',
  dust: ' in a dust storm',
};

export function storyOf(chronicle: Chronicle, entrant: Entrant, seed: number): StoryBeat[] {
  const { seat } = entrant;
  const happenings = [
    openingOf(chronicle, seat),
    ...fightsOf(chronicle, seat),
    ...fortunesOf(chronicle, seat),
    ...remarksOn(chronicle, entrant),
    closeOf(chronicle, entrant),
  ];
  const random = seededRandom(seed, seat);
  // Chance settles which of two equals is left out, so that no stretch of the mission goes untold.
  const weighed = happenings.map((happening, order) => ({
    ...happening,
    order,
    seconds: secondsAt(happening.tick, chronicle.endTick),
    weight: Math.round((happening.weight + random() * 1.5) * 100) / 100,
  }));
  const wording = new Wording(random);
  const mech = itemAt(chronicle.mission.seats, seat).blueprint.title;
  return weighed
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_BEATS)
    .sort((a, b) => a.seconds - b.seconds || a.order - b.order)
    .map(({ seconds, tone, weight, theme, blanks }) => {
      return { seconds, tone, weight, words: wording.say(theme, { mech, ...blanks }) };
    });
}

function openingOf({ mission, tally }: Chronicle, seat: number): Happening {
  const { seats, egg, map } = mission;
  const drop = tally.incidents.find((each) => each.kind === 'drop' && each.seat === seat);
  const tick = drop?.tick ?? 0;
  const others = seats.filter(({ index }) => index !== seat);
  const allies = others.filter(({ index }) => areAllies(mission, seat, index)).length;
  const rivals = others.length - allies;
  const sides = [
    allies > 0 ? `beside ${countOf(allies, 'ally', 'allies')}` : [],
    rivals > 0 ? `against ${countOf(rivals, 'rival')}` : [],
  ].flat();
  const blanks = {
    place: `the ${map.title}${TIMES[egg.time]}${WEATHERS[egg.weather]}`,
    company: sides.length > 0 ? `, ${sides.join(' and ')}` : '',
    tons: String(itemAt(seats, seat).blueprint.tons),
  };
  const theme = tick > LATE_TICKS ? 'lateOpening' : 'opening';
  return { tick, theme, tone: 'plain', weight: FRAME_WEIGHT, blanks };
}

/** What did not happen can be worth a word too. */
function remarksOn({ tally, endTick }: Chronicle, entrant: Entrant): Happening[] {
  const { seat, weapons, deaths, damageDealt } = entrant;
  const themes: Theme[] = [];
  if (weapons.every(({ shots }) => shots === 0)) themes.push('noShots');
  else if (weapons.every(({ hits }) => hits === 0) && damageDealt === 0) themes.push('noHits');
  if (deaths === 0 && tally.of(seat).standing?.status === 'active') themes.push('unbeaten');
  return themes.map((theme) => ({ tick: endTick, theme, tone: 'plain', weight: 9 }));
}

function closeOf({ entrants, endTick, isVoid, nameOf }: Chronicle, entrant: Entrant): Happening {
  const { rank, score, team } = entrant;
  const teams = teamScoresOf(entrants);
  const winningTeams = teams.filter((each) => each.rank === 1).map((each) => each.team);
  const winners = entrants.filter((each) => each.rank === 1);
  const as = (theme: Theme, tone: Happening['tone'], who = { name: '' }): Happening => {
    const points = countOf(score, 'point');
    const blanks = { who, points, nth: ordinal(rank), count: String(entrants.length) };
    return { tick: endTick, theme, tone, weight: FRAME_WEIGHT, blanks };
  };

  if (isVoid) return as('void', 'plain');
  if (teams.length > 1) {
    if (winningTeams.length > 1) return as('teamDraw', 'plain');
    const name = itemAt(winningTeams, 0);
    return name === team ? as('teamWin', 'gain', { name }) : as('teamLoss', 'plain', { name });
  }
  if (entrants.length === 1) return as('solo', 'plain');
  if (rank === 1) return as(winners.length > 1 ? 'draw' : 'win', 'gain');
  if (winners.length > 1) return as('placingBelowDraw', 'plain');
  return as('placing', 'plain', nameOf(itemAt(winners, 0).seat));
}
