// Which missions the L key is for.
import type { MissionState } from '@podbay/formats';
import { expect, it } from 'vitest';
import { launchCandidates } from './launching';

/** The missions are numbered from 1. */
function candidates(states: MissionState[], awaitedId = NaN): number[] {
  const missions = states.map((state, index) => ({ id: index + 1, state, blockers: [] }));
  return launchCandidates(missions, awaitedId).map(({ id }) => id);
}

it('is for every mission that is ready, and has nothing in its way', () => {
  expect(candidates(['running', 'ready', 'loading', 'ready', 'scheduled'])).toEqual([2, 4]);
  expect(launchCandidates([{ id: 1, state: 'ready', blockers: ['Pod 1 is offline.'] }], 1)).toEqual(
    [],
  );
});

it('never launches another bay in place of the group that was just checked in', () => {
  expect(candidates(['ready', 'ready'], 2)).toEqual([2]);
  expect(candidates(['ready', 'loading'], 2)).toEqual([]);
});

it('is for the others again while that group is queued, and once it has launched', () => {
  expect(candidates(['ready', 'scheduled'], 2)).toEqual([1]);
  expect(candidates(['ready', 'running'], 2)).toEqual([1]);
});
