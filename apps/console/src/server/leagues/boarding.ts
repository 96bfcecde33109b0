// Mends a heat that is loaded, and has lost a pilot or a pod, with the least upset to those in it.
import type { Berth } from '../groups/berths';
import {
  crewOf,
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
import { hasPod, isGrounded, isIn, MIN_PODS } from './pods';

export interface Reseating {
  /** Only of the heats that change. */
  crews: Map<Heat, (Seat | Entrant)[]>;
  scrapped: Heat[];
}

export function reseatBoarding(night: Night, bays: Berth[]): Reseating {
  const reseating: Reseating = { crews: new Map(), scrapped: [] };
  const isHere = ({ pilotId }: Seat): boolean =>
    !night.entrants.some((entrant) => entrant.pilotId === pilotId && entrant.isOut);

  for (const heat of night.heats.filter(isBoarding)) {
    if (heat.seats.every(isHere) && !isGrounded(heat, bays)) continue;
    const pods = bays.find((bay) => isIn(heat, bay))?.pods.length ?? 0;
    const size = Math.min(heat.seats.length, pods);
    const staying = heat.seats
      .filter(isHere)
      .sort((a, b) => Number(hasPod(b, bays)) - Number(hasPod(a, bays)))
      .slice(0, size);
    const crew = [...staying, ...reserves(night, reseating, size).slice(0, size - staying.length)];
    if (pods < MIN_PODS || crew.length === 0) reseating.scrapped.push(heat);
    else reseating.crews.set(heat, crew);
  }
  return reseating;
}

/** Who could take an empty pod now, most owed and longest rested first. They leave a full heat behind. */
function reserves(night: Night, { crews }: Reseating, heatSize: number): Entrant[] {
  const heats = night.heats.filter((heat) => !isQueued(heat));
  const crewNow = (heat: Heat): number[] =>
    crews.get(heat)?.map(({ pilotId }) => pilotId) ?? crewOf(heat);
  const [past, busy] = [heats.map(crewNow), heats.filter(isOpen).flatMap(crewNow)];
  const owing = present(night)
    .map((entrant) => ({
      entrant,
      owed: shortfall(night, past, entrant),
      lastHeat: past.findLastIndex((crew) => crew.includes(entrant.pilotId)),
    }))
    .filter(({ owed }) => owed > 0);
  const spareSeats = owing.reduce((sum, { owed }) => sum + owed, 0) - heatSize;
  return owing
    .filter(({ entrant }) => !busy.includes(entrant.pilotId))
    .sort((a, b) => b.owed - a.owed || a.lastHeat - b.lastHeat)
    .slice(0, Math.max(0, spareSeats))
    .map(({ entrant }) => entrant);
}
