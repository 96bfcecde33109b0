// Each pilot's score sheet, from a finished mission's tally and the results as they stand.
import { InputError, itemAt, type ScoreRow, type Sheets } from '@podbay/formats';
import type { Mission } from '../../mission/mission';
import { toSeconds } from '../../time';
import { teamScoresOf } from '../../world/scores';
import type { Chronicle, Entrant } from './happenings';
import { drawMech } from './mech-drawing';
import { linesByReason, scoreOverTime, type Correction } from './score-lines';
import { storyOf } from './story';
import type { Tally } from './tally';

export interface Verdict {
  /** In the order of the table as flown. Their scores and ranks have the corrections in them. */
  rows: readonly (ScoreRow & { corrections: readonly Correction[] })[];
  isVoid: boolean;
  /** It chooses the stories' sentences. */
  seed: number;
}

export type ScoreSheets = Pick<
  Sheets,
  'durationSeconds' | 'mapTitle' | 'scenarioTitle' | 'teams' | 'pilots' | 'mechs'
>;

/** @throws InputError when the tally stops short of the result. */
export function scoreSheets(mission: Mission, tally: Tally, verdict: Verdict): ScoreSheets {
  const { final, schedule } = tally;
  if (!final || !schedule) throw new InputError('the spool ends before the result');
  const { endTick } = schedule;
  const entrants = verdict.rows
    .map(({ corrections, ...row }, position): Entrant => {
      const { seat } = itemAt(final.rows, position);
      const { awards } = tally.of(seat);
      return {
        ...row,
        seat,
        lines: linesByReason(awards, corrections, endTick),
        scoreOverTime: scoreOverTime(awards, endTick, row.score),
        ...combatOf(mission, tally, seat),
      };
    })
    .sort((a, b) => a.rank - b.rank);

  const names = new Map(entrants.map(({ seat, name }) => [seat, name]));
  const nameOf = (seat: number): { name: string } => ({ name: names.get(seat) ?? '' });
  const chronicle: Chronicle = {
    mission,
    tally,
    endTick,
    entrants,
    nameOf,
    isVoid: verdict.isVoid,
  };
  return {
    durationSeconds: toSeconds(endTick),
    mapTitle: mission.map.title,
    scenarioTitle: mission.scenario.title,
    teams: teamScoresOf(entrants),
    pilots: entrants.map((each) => ({ ...each, story: storyOf(chronicle, each, verdict.seed) })),
    mechs: [...new Set(mission.seats.map(({ blueprint }) => blueprint))].map(drawMech),
  };
}

function combatOf(
  { seats }: Mission,
  tally: Tally,
  seat: number,
): Pick<Entrant, 'weapons' | 'damageTo' | 'killsOf' | 'zones'> {
  const { weapons, zones } = itemAt(seats, seat).blueprint;
  const { shots, hits, damageTo, damageIn, condition } = tally.of(seat);
  const kills = tally.incidents.filter((incident) => incident.kind === 'kill');
  const victims = kills.filter(({ killer }) => killer === seat);
  const wrecks = kills.filter((kill) => kill.seat === seat);
  // What the last mech had lost counts too, if it was still standing at the end.
  const survivor = wrecks.some(({ life }) => life === condition?.life) ? null : condition;
  return {
    weapons: weapons.map(({ title }, index) => {
      return { title, shots: shots[index] ?? 0, hits: hits[index] ?? 0 };
    }),
    damageTo: seats.map(({ index }) => tenths(damageTo[index])),
    killsOf: seats.map(({ index }) => victims.filter((kill) => kill.seat === index).length),
    zones: zones.map((_, zone) => ({
      damage: tenths(damageIn[zone]),
      timesDestroyed:
        wrecks.filter(({ lost }) => lost.includes(zone)).length +
        Number(survivor?.zones[zone] === 1),
    })),
  };
}

function tenths(amount = 0): number {
  return Math.round(amount * 10) / 10;
}
