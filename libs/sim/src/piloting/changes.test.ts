import { expect, test } from 'vitest';
import { countChanges, reapplied } from './changes';
import { cameraAt, USUAL_SWEEP } from './mount';

/** Each camera is its id and its x, as in "0@10 1@20". */
const fileOf = (text: string) => ({
  cameras: text.split(' ').map((camera) => {
    const [id = 0, x = 0] = camera.split('@').map(Number);
    return cameraAt({ eye: { x, y: 9, z: 0 }, yaw: 0, pitch: 0 }, USUAL_SWEEP, id);
  }),
  extras: [],
});
const [BEFORE, AFTER] = [fileOf('0@1 1@2 2@3'), fileOf('0@10 2@3 3@40')];

test('an edit, a deletion and a new camera are three changes', () => {
  expect(countChanges(BEFORE, AFTER)).toBe(3);
});

test.each([
  ['that has not moved on', '0@1 1@2 2@3', '0@10 2@3 3@40'],
  ['that has them already', '0@10 2@3 3@40', '0@10 2@3 3@40'],
  ['with another’s deletion and new camera', '0@1 1@2 3@7', '0@10 3@7 4@40'],
  ['that is wholly new', '0@5 1@6', '0@5 1@6 4@10 3@40'],
])('they are made again in a file %s', (_, newer, expected) => {
  expect(reapplied(BEFORE, AFTER, fileOf(newer))).toEqual(fileOf(expected));
});
