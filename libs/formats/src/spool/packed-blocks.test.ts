import { expect, it, vi } from 'vitest';
import type { LogFrame } from '../wire/frames';
import { PacketCodec } from '../wire/packet-codec';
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

it('reads ahead by a few frames at a time, within a run and into the next, and loses neither', () => {
  const blocks = [0, 100, 200, 300].map((start) => [
    snapshot(start, vitalsAt(start)),
    ...Array.from({ length: 100 }, (_, at) => batch(start + at + 1, vitalsAt(start + at + 1))),
  ]);
  const unpacker = new BlockUnpacker(pack(blocks));
  const decoded = vi.spyOn(PacketCodec.prototype, 'read');
  unpacker.read(0);
  for (const index of [1, 2, 3]) {
    decoded.mockClear();
    unpacker.readAhead(index, 30);
    expect(decoded).toHaveBeenCalledTimes(30);
    for (let step = 0; step < 5; step++) unpacker.readAhead(index, 30);
    expect(decoded).toHaveBeenCalledTimes(101);
    for (const at of [index - 1, index]) {
      expect(JSON.stringify(unpacker.read(at))).toBe(JSON.stringify(blocks[at]));
    }
    expect(decoded).toHaveBeenCalledTimes(101);
  }
  decoded.mockRestore();
});

it('reports a fault that it met ahead only when that block is read', () => {
  const blocks = [[snapshot(0), batch(1, scoreAt(1))], [snapshot(2)]];
  const unpacker = new BlockUnpacker(pack(blocks).with(1, Uint8Array.of(9, 0)));
  unpacker.read(0);
  unpacker.readAhead(1, 5);
  expect(unpacker.read(0)).toEqual(blocks[0]);
  expect(() => unpacker.read(1)).toThrow('the frame ends too soon');
});
