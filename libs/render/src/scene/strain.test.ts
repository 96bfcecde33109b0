import { expect, it } from 'vitest';
import { SETTLING_FRAMES, Strain } from './strain';

it('lasts from the first heavy work until a run of easy frames after the last', () => {
  const changes: boolean[] = [];
  const strain = new Strain((isStrained) => changes.push(isStrained));
  const draw = (frames: number): void => {
    for (let frame = 0; frame < frames; frame++) strain.noteEasyFrame();
  };
  for (let work = 0; work < 2; work++) {
    strain.begin();
    draw(SETTLING_FRAMES - 1);
  }
  expect(changes).toEqual([true]);
  draw(SETTLING_FRAMES);
  expect(changes).toEqual([true, false]);
});
