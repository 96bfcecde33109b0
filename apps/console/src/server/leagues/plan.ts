// Works out what must change in the queue for a night to go on. It changes nothing itself.
import { itemAt, leagueBays, leagueHeatSizes, type LeagueField } from '@podbay/formats';
import type { Random } from '@podbay/sim';
import type { Berth } from '../groups/berths';
import { MAX_HEATS } from '../parties/heats';
import { refuse } from '../running/refuse';
import { reseatBoarding } from './boarding';
import { drawHeats } from './draw';
import {
  crewOf,
  FINAL_ROUND,
  isBoarding,
  isOpen,
  isQueued,
  present,
  shortfall,
  type Entrant,
  type Heat,
  type Night,
  type Seat,
} from './night';
import { finalBay, heatBays, isIn, MIN_PODS } from './pods';
import { standingsOf } from './standings';

/** A mission as it should be. */
export interface Fixture {
  round: number;
  /** One who has a seat already keeps that pod if they can. */
  crew: (Entrant | Seat)[];
  bay: Berth;
  /** Bots make it up to this many mechs. */
  fillTo: number;
  /** The mission that becomes it, and so keeps its place. */
  replaces?: Heat;
}

export interface Plan {
  fixtures: Fixture[];
  scrapped: Heat[];
}

export const NO_CHANGE: Plan = { fixtures: [], scrapped: [] };

const NO_PODS = `None of the night’s bays has ${MIN_PODS} pods in service. Put some back, or choose another bay in its rules.`;

/** Every heat that is only queued is drawn afresh. A final makes way for any that are to fly. */
export async function planHeats(
  night: Night,
  bays: Berth[],
  random: Random,
  swapsPerSeat?: number,
): Promise<Plan> {
  const boarding = reseatBoarding(night, bays);
  const kept = night.heats.filter((heat) => !isQueued(heat) && !boarding.scrapped.includes(heat));
  const past = kept
    .map((heat) => boarding.crews.get(heat)?.map(({ pilotId }) => pilotId) ?? crewOf(heat))
    .filter((crew) => crew.length > 0);
  const pilots = present(night);
  const owed = pilots.map((pilot) => Math.max(0, shortfall(night, past, pilot)));
  const offered = heatBays(night, bays);
  const queued = night.heats.filter(isQueued);
  if (offered.length === 0 && owed.some(Boolean)) refuse(NO_PODS);

  const field = fieldOf(pilots.length, offered);
  const numbers = kept.filter(({ state }) => state !== 'aborted').map(({ round }) => round);
  refuseTooMany(past.length + leagueHeatSizes(owed, field).length);
  const indexes = (crew: number[]): number[] =>
    pilots.flatMap(({ pilotId }, index) => (crew.includes(pilotId) ? index : []));
  const drawn = await drawHeats({ ...field, owed, past: past.map(indexes) }, random, swapsPerSeat);

  const fillTo = leastMechs(night, field);
  const fixtures = [
    ...[...boarding.crews].map(([replaces, crew]) => {
      const bay = itemAt(
        bays.filter((each) => isIn(replaces, each)),
        0,
      );
      return { round: replaces.round, crew, bay, fillTo, replaces };
    }),
    ...drawn.map((crew, index) => ({
      round: Math.max(0, ...numbers) + index + 1,
      crew: crew.map((pilot) => itemAt(pilots, pilot)),
      bay: itemAt(offered, index % leagueBays(field)),
      fillTo,
      replaces: queued[index],
    })),
  ];
  const scrapped = [...boarding.scrapped, ...queued.slice(drawn.length)];
  if (!night.final) return { fixtures, scrapped };
  if (drawn.length > 0 || kept.some(isOpen))
    return { fixtures, scrapped: [...scrapped, night.final] };
  const final = planFinal(night, bays);
  return { ...final, scrapped: [...scrapped, ...final.scrapped] };
}

/** The seeds, in order and with no bots. */
export function planFinal(night: Night, bays: Berth[]): Plan {
  const bay = finalBay(night, bays) ?? refuse(NO_PODS);
  const { final, entrants } = night;
  // One that is boarding cannot change its bay.
  const replaces = final && (isQueued(final) || isIn(final, bay)) ? final : undefined;
  const seated = replaces && isBoarding(replaces) ? replaces.seats : [];
  const crew = standingsOf(night, bay.pods.length)
    .filter(({ seed }) => seed !== null)
    .flatMap(
      (row) => [...seated, ...entrants].find(({ pilotId }) => pilotId === row.pilotId) ?? [],
    );
  if (crew.length < 2)
    refuse('A final needs two pilots who have flown a heat, and are still here.');
  return {
    fixtures: [{ round: FINAL_ROUND, crew, bay, fillTo: 0, replaces }],
    scrapped: final && !replaces ? [final] : [],
  };
}

function fieldOf(pilots: number, offered: Berth[]): LeagueField {
  if (offered.length === 0) return { pilots, pods: MIN_PODS, bays: 1 };
  return {
    pilots,
    pods: Math.min(...offered.map(({ pods }) => pods.length)),
    bays: offered.length,
  };
}

/** Half of a usual heat, so that a few who make up a flight get no easy points. */
function leastMechs({ flightsEach, setting }: Night, field: LeagueField): number {
  const usual = leagueHeatSizes(Array<number>(field.pilots).fill(flightsEach), field);
  return Math.max(2, setting.fillTo, Math.ceil(Math.max(...usual) / 2));
}

function refuseTooMany(heats: number): void {
  if (heats <= MAX_HEATS) return;
  refuse(
    `That makes ${heats} heats, and a league night has at most ${MAX_HEATS}. Choose fewer flights each.`,
  );
}
