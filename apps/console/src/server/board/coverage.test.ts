import type { Packet } from '@podbay/formats';
import { scoresOf } from '@podbay/sim';
import { tell, worldOf } from '@podbay/sim/testing';
import { expect, test } from 'vitest';
import { Coverage, FINAL_SHOWN_MS } from './coverage';

function standing(seat: number, score: number): Packet<'standing'> {
  const tally = { score, kills: 0, deaths: 0, damageDealt: 0, damageTaken: 0 };
  const life = { life: 1, status: 'active', protectedUntilTick: 0, returnTick: 0 } as const;
  return { kind: 'standing', tick: 0, seat, killer: null, ...life, ...tally };
}

/** A duel in which Ghost scores a point each second. */
function duel({ isRecovered = false } = {}) {
  const world = worldOf([{ name: 'Viper' }, { name: 'Ghost' }]);
  let seconds = 0;
  const clock = () => ({
    elapsedSeconds: seconds,
    remainingSeconds: 60 - seconds,
    countdownSeconds: 0,
  });
  const source = { room: { world, phase: 'running' as const, clock }, isOver: false, isRecovered };
  const coverage = new Coverage(source);
  const flyUntil = (until: number): void => {
    for (; seconds <= until; seconds++) {
      tell(world, 0, standing(0, 0), standing(1, seconds));
      coverage.listen(seconds * 1000);
    }
  };
  return { world, source, coverage, flyUntil };
}

test.each([0, 6, 15])('the scores and the clock are %i s behind', (delay) => {
  const { coverage, flyUntil } = duel();
  flyUntil(40);
  expect(coverage.pictureAt(40_500, delay, null)).toMatchObject({
    stage: 'running',
    remainingSeconds: 20 + delay,
    pilots: [
      { callsign: 'Ghost', rank: 1, score: 40 - delay },
      { callsign: 'Viper', rank: 2, score: 0 },
    ],
  });
});

test.each([
  [false, 'launching'],
  [true, 'paused'],
])('with no past to show, it has names and no scores (recovered: %s)', (isRecovered, stage) => {
  const { coverage, flyUntil } = duel({ isRecovered });
  flyUntil(5);
  expect(coverage.pictureAt(5000, 6, null)).toMatchObject({
    stage,
    pilots: [
      { callsign: 'Viper', rank: null, score: null },
      { callsign: 'Ghost', rank: null, score: null },
    ],
  });
});

test('a stored result waits for the picture, and then stays a while', () => {
  const { world, source, coverage, flyUntil } = duel();
  flyUntil(29);
  source.isOver = true;
  flyUntil(30);
  const scores = scoresOf(world).map((row) => ({ ...row, score: row.score + 500 }));
  const seenAt = (nowMs: number, isVoid = false) => {
    const { stage, pilots } = coverage.pictureAt(nowMs, 6, { scores, isVoid });
    return [stage, pilots[0]?.score, coverage.isWithholdingResult(nowMs, 6)];
  };
  expect(seenAt(35_999)).toEqual(['running', 29, true]);
  expect(seenAt(35_999, true)).toEqual(['running', 29, true]);
  expect(seenAt(36_000)).toEqual(['final', 530, false]);
  expect(seenAt(36_000, true)).toEqual(['void', 530, false]);
  expect(coverage.isSpent(35_999 + FINAL_SHOWN_MS, 6)).toBe(false);
  expect(coverage.isSpent(36_000 + FINAL_SHOWN_MS, 6)).toBe(true);
});
