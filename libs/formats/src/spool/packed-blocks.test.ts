import { expect, it } from 'vitest';
import type { LogFrame } from '../wire/frames';
import type { Packet } from '../wire/packets';
import { BlockPacker, BlockUnpacker } from './packed-blocks';

const vitalsAt = (tick: number, length = 1000): Packet => {
  const values = Array.from({ length }, (_, at) => (at % 50 === 0 ? tick + at : at));
  return { kind: 'vitals', tick, seat: 0, life: 1, values };
};
const scoreAt = (tick: number): Packet => {
  return { kind: 'score', tick, seat: 0, points: 5, reason: 'kill' };
};
const snapshot = (tick: number, ...packets: Packet[]): LogFrame => {
  return { kind: 'snapshot', tick, roomTick: 0, epoch: 0, packets };
};
const batch = (tick: number, ...packets: Packet[]): LogFrame => ({ kind: 'batch', tick, packets });

function pack(blocks: LogFrame[][]): Uint8Array[] {
  const packer = new BlockPacker();
  for (const frame of blocks.flat()) {
    packer.add(frame);
    // Looking at the work so far must not change it.
    packer.blocks();
  }
  return packer.blocks().map(({ data }) => data);
}

it('spends next to nothing on a snapshot of what has been said, and states any other in full', () => {
  const blocks = [
    [snapshot(0), batch(1, scoreAt(1), vitalsAt(1)), batch(2, scoreAt(2), vitalsAt(2))],
    [snapshot(3, vitalsAt(2), scoreAt(2))],
    [snapshot(4, scoreAt(2), vitalsAt(4, 900))],
  ];
  const packed = pack(blocks);
  const unpacker = new BlockUnpacker(packed);
  expect(blocks.map((_, index) => unpacker.read(index))).toEqual(blocks);
  expect(packed[1].length).toBeLessThan(10);
  expect(packed[2].length).toBeGreaterThan(900);
});

it('reads blocks in any order, and needs none from before their own run', () => {
  const blocks = [0, 100, 200, 300, 400].map((start) => [
    snapshot(start, vitalsAt(start)),
    ...Array.from({ length: 100 }, (_, at) => batch(start + at + 1, vitalsAt(start + at + 1))),
  ]);
  const unpacker = new BlockUnpacker(pack(blocks).with(1, Uint8Array.of(9, 0)));
  const textOf = JSON.stringify;
  for (const index of [4, 0, 3]) expect(textOf(unpacker.read(index))).toBe(textOf(blocks[index]));
  expect(() => unpacker.read(2)).toThrow('the frame ends too soon');
  expect(textOf(unpacker.read(0))).toBe(textOf(blocks[0]));
});
