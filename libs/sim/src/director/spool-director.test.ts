import { expect, it } from 'vitest';
import { toTicks } from '../time';
import { ForesightDirector } from './foresight';
import { SpoolDirector } from './spool-director';
import { StagedMission } from './testing';

const staged = new StagedMission(3);
staged.award(5, 2, 10);
staged.kill(20, 0, 1);
staged.drop(25, 1, { x: 50, z: 1900 });
staged.kill(45, 1, 0);
staged.at(60);
const playback = staged.playback();

/** Its clock gains a millisecond each time that it is read. */
function directorOf(): SpoolDirector {
  let nowMs = 0;
  return new SpoolDirector(playback, () => nowMs++);
}

function shotAt(director: Pick<SpoolDirector, 'shotAt'>, seconds: number) {
  playback.seek(toTicks(seconds));
  return director.shotAt(playback.world, toTicks(seconds));
}

it('has its own shot for the very first frame', () => {
  expect(shotAt(directorOf(), 0)?.kind).not.toBe('classic');
});

it('chases the leader after a seek beyond its plan, and then cuts as the foresight director does', () => {
  const director = directorOf();
  expect(shotAt(director, 58)).toMatchObject({ kind: 'classic', subject: 2 });
  for (let frame = 0; frame < 600; frame++) shotAt(director, 58);

  const whole = new ForesightDirector(playback.mission, Infinity);
  for (const frame of playback.read(0)) whole.hear(frame);
  whole.hearEnd(playback.lastTick);
  for (let seconds = 0; seconds <= 60; seconds++)
    expect(shotAt(director, seconds)).toEqual(shotAt(whole, seconds));
  expect(shotAt(director, 44)?.subject).toBe(0);
});
