import { writeCam, type Action } from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { expect, test } from 'vitest';
import { guideOf } from './guide';
import { draftFor, keepDraft } from './kept-drafts';

const mission = missionOf([{}]);
const shipped = mission.cameras.length;

function shelved() {
  const items = new Map<string, string>();
  const shelf = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
  };
  const draft = draftFor(shelf, 1, mission);
  draft.create({ eye: { x: 0, y: 200, z: 0 }, yaw: 0, pitch: 0 }, { pan: 1, tilt: 1 });
  keepDraft(shelf, 1, draft);
  const stateIn = (missionId: number) => {
    const { cameras, changes } = draftFor(shelf, missionId, mission);
    return [cameras.length - shipped, changes];
  };
  return { items, shelf, draft, stateIn };
}

test('unwritten work comes back after a reload, and in the map’s next mission', () => {
  const { stateIn } = shelved();
  expect(stateIn(1)).toEqual([1, 1]);
  expect(stateIn(2)).toEqual([1, 1]);
});

test('unwritten work is laid over a newer upload, and is written against that', async () => {
  const { shelf, draft } = shelved();
  const cameras = mission.cameras.slice(0, 2);
  const upload = writeCam({ cameras, extras: [] });
  const files = { ...mission.files, content: { 'grass.cam': upload } };
  const sent: string[] = [];
  await draftFor(shelf, 2, { ...mission, cameras, files }).write(async (...texts) =>
    sent.push(...texts),
  );
  const merged = [...cameras, ...draft.cameras.slice(-1)];
  expect(sent).toEqual([writeCam({ cameras: merged, extras: [] }), upload]);
});

test('a map with no .cam starts empty, and keeps a draft of its own', () => {
  const { shelf } = shelved();
  const bare = { ...mission, cameras: [], egg: { ...mission.egg, map: 'moon' } };
  const draft = draftFor(shelf, 2, bare);
  expect(draft.cameras).toEqual([]);
  draft.create({ eye: { x: 0, y: 9, z: 0 }, yaw: 0, pitch: 0 }, { pan: 1, tilt: 1 });
  keepDraft(shelf, 2, draft);
  expect(draftFor(shelf, 2, bare).cameras).toEqual(draft.cameras);
});

test('written work outlasts a reload, and the next mission has the console’s word', async () => {
  const { stateIn, shelf, draft } = shelved();
  await draft.write(async () => undefined);
  keepDraft(shelf, 1, draft);
  expect(stateIn(1)).toEqual([1, 0]);
  expect(stateIn(2)).toEqual([0, 0]);
});

test('a draft that cannot be read is passed over', () => {
  const { stateIn, items } = shelved();
  for (const key of items.keys()) items.set(key, '{"missionId":1,"edited":"[camera0]"}');
  expect(stateIn(1)).toEqual([0, 0]);
});

test('the guide has only what is bound, and what can be done now', () => {
  const bound: Partial<Record<Action, string>> = { trigger1: 'RT', lookDown: 'Up', panic: 'B' };
  const labelsOf = (...actions: Action[]) => actions.flatMap((action) => bound[action] ?? []);
  const linesOf = (by: 'director' | 'manual', changes: number) =>
    guideOf({ by, isClamping: false, changes }, labelsOf).map(
      ({ does, hold, labels }) => `${[hold ?? [], labels].flat().join('+')}: ${does}`,
    );
  expect(linesOf('director', 0)).toEqual(['Up: Next, previous pilot']);
  expect(linesOf('manual', 1).slice(1)).toEqual([
    'RT+Up: Create a camera here',
    'B: Write the cameras',
    'RT+B: Discard the changes',
  ]);
});
