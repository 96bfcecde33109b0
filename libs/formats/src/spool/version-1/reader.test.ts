import { strToU8 } from 'fflate';
import { expect, it } from 'vitest';
import { concatBytes } from '../../wire/bytes';
import { RoomFrameCodec } from '../../wire/frames';
import { journalRecord, readJournal } from '../journal';
import { readSpool } from '../read-spool';
import { writeSpool } from '../write-spool';
import { Version1Reader } from './reader';

const SNAPSHOT = Uint8Array.of(2, 0, 0, 0, 0);
/** Seat 1's flight: its stream, and two masks, each with the numbers that are not zero. */
const FLIGHT = Uint8Array.of(1, 5, 1, 32 + 8, 0b10010011, 10, 2, 120, 16, 0b100, 1);
const flight = { kind: 'flight', tick: 5, seat: 1, x: 0.6, y: 0, velocityX: 2, target: null };

it('gives a field that has been added since as zero', () => {
  expect(new Version1Reader().read(FLIGHT)).toMatchObject([
    { tick: 5, packets: [{ ...flight, thrust: 0, aimX: 0 }] },
  ]);
});

it('carries on a journal that version 1 began', async () => {
  const files = { egg: '', content: {} };
  const later = { kind: 'snapshot', tick: 9, roomTick: 0, epoch: 0, packets: [] } as const;
  const head = strToU8(JSON.stringify({ formatVersion: 1, files }));
  const records = [head, SNAPSHOT, FLIGHT, new RoomFrameCodec().write(later)];
  const journal = readJournal(concatBytes(records.map(journalRecord)), 'j');
  expect(journal).toMatchObject({ files, isDamaged: false });
  const { blocks } = readSpool(await writeSpool(journal), 'a.spl');
  expect(blocks.map((block) => block.read())).toMatchObject([
    [{ kind: 'snapshot' }, { packets: [flight] }],
    [later],
  ]);
});
