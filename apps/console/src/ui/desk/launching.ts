// Which missions the L key may launch.
import type { MissionView } from '@podbay/formats';

type Launchable = Pick<MissionView, 'id' | 'state' | 'blockers'>;

export function canLaunch({ state, blockers }: Launchable): boolean {
  return state === 'ready' && blockers.length === 0;
}

/**
 * An operator who has come from checking a group in means that group. While it is in its bay and
 * not yet launched, the key is for no other.
 */
export function launchCandidates<T extends Launchable>(missions: T[], awaitedId: number): T[] {
  const awaited = missions.filter(
    ({ id, state }) => id === awaitedId && (state === 'loading' || state === 'ready'),
  );
  return (awaited.length > 0 ? awaited : missions).filter(canLaunch);
}

/** Whether keys are going to a field, a menu or a dialog, which must not be robbed of them. */
export function isEngaged(): boolean {
  const isTyping = document.activeElement?.matches('input, select, textarea') ?? false;
  return isTyping || document.querySelector('.dialog, [role="menu"]') !== null;
}
