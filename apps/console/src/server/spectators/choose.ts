// Which mission a spectator is shown.
import { callsignKey, type Tuning } from '@podbay/formats';

export interface Candidate {
  missionId: number;
  bay: { id: number; name: string } | null;
  /** `over` lasts until a delayed picture and its podium have had their time. */
  stage: 'boarding' | 'flying' | 'over';
  callsigns: readonly string[];
}

const STAGE_ORDER = { flying: 0, boarding: 1, over: 2 } as const;

/** One who is watching a flight sees it out, unless their friend is flying in another. */
export function choose<T extends Candidate>(
  candidates: readonly T[],
  { missionId, bayId, bayName, callsign }: Tuning,
  watchingId: number | undefined,
): T | undefined {
  const key = callsign && callsignKey(callsign);
  const hasFriend = ({ callsigns }: T): boolean =>
    key !== undefined && callsigns.some((each) => callsignKey(each) === key);
  const allowed = candidates
    .filter((each) => missionId === undefined || each.missionId === missionId)
    .filter((each) => bayId === undefined || each.bay?.id === bayId)
    .filter((each) => !bayName || each.bay?.name.toLowerCase() === bayName.toLowerCase())
    .sort((a, b) => STAGE_ORDER[a.stage] - STAGE_ORDER[b.stage] || a.missionId - b.missionId);

  const watching = allowed.find((each) => each.missionId === watchingId);
  const underWay = watching?.stage === 'boarding' ? undefined : watching;
  if (underWay && hasFriend(underWay)) return underWay;
  return (
    allowed.find((each) => each.stage === 'flying' && hasFriend(each)) ??
    underWay ??
    allowed.find((each) => each.stage === 'boarding' && hasFriend(each)) ??
    allowed[0]
  );
}
