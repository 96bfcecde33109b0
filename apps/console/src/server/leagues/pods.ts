// What the pods in service let a night do.
import { sameAddress } from '@podbay/formats';
import type { Berth } from '../groups/berths';
import { crewOf, isQueued, isUnlaunched, type Heat, type Night, type Seat } from './night';

export const MIN_PODS = 2;

/** Those of its bays that can hold a heat, starting with the one that has waited longest for it. */
export function heatBays(night: Night, bays: Berth[]): Berth[] {
  const before = night.heats.filter((heat) => !isQueued(heat) && crewOf(heat).length > 0);
  const lastUse = (bay: Berth): number => before.findLastIndex((heat) => isIn(heat, bay));
  return usableBays(night, bays).sort((a, b) => lastUse(a) - lastUse(b));
}

export function finalBay(night: Night, bays: Berth[]): Berth | undefined {
  return usableBays(night, bays).sort((a, b) => b.pods.length - a.pods.length)[0];
}

export function isIn({ bayId }: Heat, { bayIds }: Berth): boolean {
  return bayIds.some((id) => id === bayId);
}

export function hasPod({ address }: Seat, bays: Berth[]): boolean {
  return bays.some(({ pods }) => pods.some((pod) => sameAddress(pod.address, address)));
}

/** It cannot be launched, since one of its pods is out of service. */
export function isGrounded(heat: Heat, bays: Berth[]): boolean {
  return isUnlaunched(heat) && !heat.seats.every((seat) => hasPod(seat, bays));
}

/** By bay, in an order that does not depend on which are switched on. */
export function podsInService(bays: Berth[]): string[][] {
  return bays.map(({ pods }) => pods.map(({ address }) => address).sort());
}

function usableBays({ bayIds }: Night, bays: Berth[]): Berth[] {
  return bays.filter(
    (bay) => bay.pods.length >= MIN_PODS && bay.bayIds.some((id) => bayIds.includes(id)),
  );
}
