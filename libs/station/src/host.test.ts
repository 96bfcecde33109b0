import { missionOf } from '@podbay/sim/testing';
import { botFor } from '@podbay/sim';
import { expect, it } from 'vitest';
import { Host } from './host';

it('asks again when its join is not answered, or the answer cannot be read', () => {
  let now = 0;
  const sent: Uint8Array[] = [];
  const host = new Host(missionOf([{}]), [0], (frame) => sent.push(frame), {
    now: () => now,
    pilotFor: botFor,
  });
  host.join();
  host.receive(Uint8Array.of(2, 200));
  for (; now < 4000; now += 10) host.advance();
  expect(sent).toEqual([sent[0], sent[0]]);
});
