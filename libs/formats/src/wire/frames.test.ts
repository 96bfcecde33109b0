import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../input-error';
import { anyPacket } from '../testing';
import { ByteReader, ByteWriter, concatBytes } from './bytes';
import { HostFrameCodec, RoomFrameCodec } from './frames';
import { quantise } from './layouts';
import type { Packet } from './packets';

const packets = fc.array(anyPacket, { maxLength: 4 });
const roomFrame = fc.oneof(
  fc.record({ kind: fc.constant('batch'), tick: fc.nat(), packets }),
  fc.record({
    kind: fc.constant('snapshot'),
    tick: fc.nat(),
    roomTick: fc.nat(),
    epoch: fc.nat(),
    packets,
  }),
  fc.record({ kind: fc.constant('pong'), id: fc.nat(), roomTick: fc.nat().map((n) => n / 16) }),
);
const drop: Packet = {
  kind: 'drop',
  tick: 600,
  seat: 1,
  life: 2,
  x: 12.344,
  y: 0,
  z: -80,
  heading: 1,
};

describe('round trips', () => {
  it('of whole numbers', () => {
    fc.assert(
      fc.property(fc.maxSafeNat(), (number) => {
        const writer = new ByteWriter();
        writer.unsigned(number);
        const reader = new ByteReader(writer.finish());
        expect([reader.unsigned(), reader.done]).toEqual([number, true]);
      }),
    );
  });

  it("of the room's frames, back to back", () => {
    fc.assert(
      fc.property(fc.array(roomFrame, { maxLength: 5 }), (frames) => {
        const writer = new RoomFrameCodec();
        const bytes = concatBytes(frames.map((frame) => writer.write(frame)));
        expect(new RoomFrameCodec().read(bytes)).toEqual(frames);
      }),
      { numRuns: 100 },
    );
  });

  it("of a host's frames, across epochs", () => {
    const frame = fc.record({ kind: fc.constant('packets'), epoch: fc.nat(1), packets });
    fc.assert(
      fc.property(fc.array(frame, { maxLength: 5 }), (frames) => {
        const [writer, reader] = [new HostFrameCodec(), new HostFrameCodec()];
        expect(frames.map((sent) => reader.read(writer.write(sent), sent.epoch))).toEqual(frames);
      }),
      { numRuns: 100 },
    );
  });
});

it('quantises to the centimetre, and clamps to the range', () => {
  expect(quantise({ ...drop, z: -1e9 })).toEqual({ ...drop, x: 12.34, z: -20_000 });
});

it('sends only what changed, and restarts at a snapshot so that a new reader can begin there', () => {
  const writer = new RoomFrameCodec();
  const batch = { kind: 'batch', tick: 1, packets: [drop] } as const;
  const [first, , , later] = Array.from({ length: 4 }, () => writer.write(batch));
  expect(later.length).toBeLessThan(first.length / 2);

  const snapshot = writer.write({
    kind: 'snapshot',
    tick: 1,
    roomTick: 1,
    epoch: 1,
    packets: [drop],
  });
  expect(new RoomFrameCodec().read(snapshot)).toMatchObject([{ packets: [quantise(drop)] }]);
});

it('lets a reader come in at a restart, and refuses one that comes in elsewhere', () => {
  const [writer, old] = [new RoomFrameCodec(), new RoomFrameCodec()];
  const batch = { kind: 'batch', tick: 1, packets: [quantise(drop)] } as const;
  old.read(writer.write(batch));
  const followingOn = writer.write(batch);
  expect(() => new RoomFrameCodec().read(followingOn)).toThrow('frames that are missing');

  writer.restart();
  const bytes = concatBytes([writer.write(batch), writer.write(batch)]);
  expect(new RoomFrameCodec().read(bytes)).toEqual([batch, batch]);
  expect(old.read(concatBytes([followingOn, bytes]))).toEqual([batch, batch, batch]);
});

it('spends bytes on packets that say nothing new, so that a few cannot stand for very many', () => {
  const frame = { kind: 'packets', epoch: 1, packets: Array(2000).fill(quantise(drop)) } as const;
  const bytes = new HostFrameCodec().write(frame);
  expect(new HostFrameCodec().read(bytes, 1)).toEqual(frame);
  const unpadded = bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 5);
  expect(() => new HostFrameCodec().read(unpadded, 1)).toThrow('the frame ends too soon');
});

it('carries any run of one kind from one seat, however badly each is guessed from the last', () => {
  const runs = fc.array(anyPacket, { minLength: 150, maxLength: 150 });
  fc.assert(
    fc.property(runs, (any) => {
      const packets = any.map((packet) => ('seat' in packet ? { ...packet, seat: 1 } : packet));
      const batch = { kind: 'batch', tick: 5, packets } as const;
      expect(new RoomFrameCodec().read(new RoomFrameCodec().write(batch))).toEqual([batch]);
    }),
    { numRuns: 5 },
  );
});

it('carries vitals that drift, jump, wake late and change their length', () => {
  const value = fc.constantFrom(0, 0, 1, 300, 301, 1000, 12.34, -1e9, 1e9);
  const lists = fc.array(fc.array(value, { minLength: 5, maxLength: 6 }), { minLength: 20 });
  fc.assert(
    fc.property(lists, fc.nat(90), (all, ticks) => {
      const packets = all.map((values, at): Packet => {
        return { kind: 'vitals', tick: at * ticks, seat: 0, life: 1, values };
      });
      const batch = { kind: 'batch', tick: 0, packets } as const;
      expect(new RoomFrameCodec().read(new RoomFrameCodec().write(batch))).toEqual([batch]);
    }),
    { numRuns: 30 },
  );
});

it('leaves the packets of an older epoch unread', () => {
  const bytes = new HostFrameCodec().write({ kind: 'packets', epoch: 1, packets: [drop] });
  expect(new HostFrameCodec().read(bytes, 2)).toBeNull();
});

it('reads or refuses any bytes, and never crashes', () => {
  fc.assert(
    fc.property(fc.nat(9), fc.uint8Array({ maxLength: 60 }), (tag, rest) => {
      const bytes = Uint8Array.of(tag, tag === 9 ? rest.length : 1, ...rest);
      for (const read of [
        () => new RoomFrameCodec().read(bytes),
        () => new HostFrameCodec().read(bytes, 1),
      ]) {
        try {
          read();
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }
    }),
    { numRuns: 2000 },
  );
});
