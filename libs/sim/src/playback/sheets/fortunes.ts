// What befell a pilot besides kills: their mechs, the objective, and the race for the lead.
import { itemAt } from '@podbay/formats';
import { toSeconds } from '../../time';
import { weaponBlank } from './fights';
import type { Chronicle, Happening } from './happenings';
import { countOf, inSentence, ordinal, spanOf } from './wording';

const NOTABLE_HOLD_SECONDS = 3;
/** A lead that lasts fewer steps of the score's chart than this is not worth telling. */
const NOTABLE_LEAD_STEPS = 4;

export function fortunesOf(chronicle: Chronicle, seat: number): Happening[] {
  return [firstHitOf, mechsOf, targetsOf, holdsOf, leadsOf].flatMap((of) => of(chronicle, seat));
}

function firstHitOf(chronicle: Chronicle, seat: number): Happening[] {
  const { firstHit } = chronicle.tally.of(seat);
  if (!firstHit || firstHit.weapon === null) return [];
  const { tick, victim, weapon } = firstHit;
  const blanks = { whom: chronicle.nameOf(victim), ...weaponBlank(chronicle, seat, weapon) };
  return [{ tick, theme: 'firstHit', tone: 'plain', weight: 7, blanks }];
}

function mechsOf({ mission, tally }: Chronicle, seat: number): Happening[] {
  const { zones } = itemAt(mission.seats, seat).blueprint;
  const lives = mission.egg.lives ?? mission.scenario.lives;
  return tally.incidents.flatMap((incident): Happening | [] => {
    const { tick } = incident;
    if (incident.kind === 'hold' || incident.seat !== seat) return [];
    if (incident.kind === 'drop' && incident.life > 1)
      return { tick, theme: 'return', tone: 'plain', weight: 1 };
    if (incident.kind === 'kill' && incident.life === lives)
      return { tick, theme: 'lastLife', tone: 'loss', weight: 9 };
    if (incident.kind === 'removal') return { tick, theme: 'removal', tone: 'plain', weight: 20 };
    if (incident.kind !== 'severed') return [];
    const { title, vital } = itemAt(zones, incident.zone);
    const blanks = { zone: inSentence(title) };
    return vital ? [] : { tick, theme: 'maiming', tone: 'loss', weight: 3, blanks };
  });
}

function targetsOf({ tally }: Chronicle, seat: number): Happening[] {
  return tally.incidents
    .filter((incident) => incident.kind === 'downed' && incident.seat === seat)
    .map(({ tick }, index) => {
      const blanks = { count: String(index + 1), nth: ordinal(index + 1) };
      return { tick, theme: 'target', tone: 'gain', weight: index === 0 ? 9 : 6, blanks };
    });
}

function holdsOf({ mission, tally, endTick, nameOf }: Chronicle, seat: number): Happening[] {
  const isHill = mission.scenario.goal?.kind === 'hill';
  const holds = tally.incidents.filter((incident) => incident.kind === 'hold');
  return holds.flatMap(({ tick, holder }, index): Happening | [] => {
    const seconds = toSeconds((holds[index + 1]?.tick ?? endTick) - tick);
    if (holder === null || seconds < NOTABLE_HOLD_SECONDS) return [];
    const blanks = { who: nameOf(holder), span: spanOf(seconds) };
    const bonus = Math.min(2, seconds / 15);
    return holder === seat
      ? { tick, theme: isHill ? 'hill' : 'beacon', tone: 'gain', weight: 7 + bonus, blanks }
      : {
          tick,
          theme: isHill ? 'rivalHill' : 'rivalBeacon',
          tone: 'aside',
          weight: 2 + bonus,
          blanks,
        };
  });
}

/** Between teams, one pilot's lead decides nothing. */
function leadsOf({ entrants, endTick, nameOf }: Chronicle, seat: number): Happening[] {
  if (entrants.length < 2 || entrants.some(({ team }) => team !== null)) return [];
  const steps = itemAt(entrants, 0).scoreOverTime.length - 1;
  const leaders = Array.from({ length: steps }, (_, step) => {
    const scores = entrants.map(({ scoreOverTime }) => itemAt(scoreOverTime, step));
    const score = Math.max(...scores);
    const isAlone = score > 0 && scores.indexOf(score) === scores.lastIndexOf(score);
    return { score, leader: isAlone ? itemAt(entrants, scores.indexOf(score)).seat : null };
  });

  let told: number | null = null;
  return leaders.flatMap(({ leader, score }, step): Happening | [] => {
    const lasts = leaders.slice(step, step + NOTABLE_LEAD_STEPS).every((l) => l.leader === leader);
    if (leader === null || leader === told || !lasts) return [];
    const wasOwn = told === seat;
    told = leader;
    const tick = (step / steps) * endTick;
    const blanks = { who: nameOf(leader), points: countOf(score, 'point') };
    return leader === seat
      ? { tick, theme: 'lead', tone: 'gain', weight: 8, blanks }
      : { tick, theme: 'rivalLead', tone: 'aside', weight: wasOwn ? 7 : 4, blanks };
  });
}
