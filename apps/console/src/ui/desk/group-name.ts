// What the desk calls a mission's group.
import type { MissionView } from '@podbay/formats';
import { useTitles } from '../missions/titles';

/** A group that was given no title goes by what it flies. */
export function useGroupName(): (mission: MissionView) => string {
  const titleOf = useTitles();
  return ({ title, map, scenario }) =>
    title ?? `${titleOf('maps', map)} · ${titleOf('scenarios', scenario)}`;
}
