import type { Packet } from '@podbay/formats';
import { Tally } from '@podbay/sim';
import { shot } from '@podbay/sim/testing';
import { expect, test } from 'vitest';
import { combatOf } from './combat';

function kill(killer: number | null, seat: number): Packet {
  const place = { x: 0, y: 0, z: 0, heading: 0 };
  return { kind: 'kill', tick: 1, seat, killer, cause: 'destroyed', lost: [], life: 1, ...place };
}

test('shots of every weapon add up, and victims go by their position and not their seat', () => {
  const tally = new Tally();
  const shots = [shot(1, 2), shot(1, 2, { weapon: 3, struck: 'mech' }), shot(1, 0)];
  const kills = [kill(2, 0), kill(2, 0), kill(0, 1), kill(null, 2)];
  tally.take({ kind: 'batch', tick: 1, packets: [...shots, ...kills] });
  expect(combatOf(tally, [2, 0, 1])).toEqual([
    { shots: 2, hits: 1, killsOf: [0, 2, 0] },
    { shots: 1, hits: 0, killsOf: [0, 0, 1] },
    { shots: 0, hits: 0, killsOf: [0, 0, 0] },
  ]);
});
