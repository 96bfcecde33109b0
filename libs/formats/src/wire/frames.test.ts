import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '../input-error';
import { anyPacket } from '../testing';
import { ByteReader, ByteWriter, concatBytes } from './bytes';
import { HostFrameCodec, RoomFrameCodec } from './frames';
import { quantise } from './packet-codec';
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
      fc.property(
        fc.maxSafeNat(),
        fc.integer({ min: -(2 ** 50), max: 2 ** 50 }),
        (unsigned, signed) => {
          const writer = new ByteWriter();
          writer.unsigned(unsigned);
          writer.signed(signed);
          const reader = new ByteReader(writer.finish());
          expect([reader.unsigned(), reader.signed(), reader.done]).toEqual([
            unsigned,
            signed,
            true,
          ]);
        },
      ),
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
  const [first, second] = [writer.write(batch), writer.write(batch)];
  expect(second.length).toBeLessThan(first.length / 2);

  const snapshot = writer.write({
    kind: 'snapshot',
    tick: 1,
    roomTick: 1,
    epoch: 1,
    packets: [drop],
  });
  expect(new RoomFrameCodec().read(snapshot)).toMatchObject([{ packets: [quantise(drop)] }]);
});

it('leaves the packets of an older epoch unread', () => {
  const bytes = new HostFrameCodec().write({ kind: 'packets', epoch: 1, packets: [drop] });
  expect(new HostFrameCodec().read(bytes, 2)).toBeNull();
});

it('reads or refuses any bytes, and never crashes', () => {
  fc.assert(
    fc.property(fc.nat(6), fc.uint8Array({ maxLength: 60 }), (tag, rest) => {
      const bytes = Uint8Array.of(tag, 1, ...rest);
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
