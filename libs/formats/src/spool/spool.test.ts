import { McapWriter, TempBuffer } from '@mcap/core';
import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { InputError } from '../input-error';
import { concatBytes } from '../wire/bytes';
import { RoomFrameCodec, type LogFrame } from '../wire/frames';
import { journalHead, journalRecord, readJournal } from './journal';
import { readSpool } from './read-spool';
import { writeSpool } from './write-spool';

const files = { egg: '[mission]\nname=Zoë 漢', content: { 'a.map': '[map]' } };
const frames = [0, 301, 602].flatMap((tick): LogFrame[] => [
  { kind: 'snapshot', tick, roomTick: 0, epoch: 0, packets: [] },
  {
    kind: 'batch',
    tick: tick + 1,
    packets: [{ kind: 'score', tick, seat: 0, points: 5, reason: 'kill' }],
  },
]);
const codec = new RoomFrameCodec();
const journal = concatBytes([
  journalHead(files),
  ...frames.map((frame) => journalRecord(codec.write(frame))),
]);
const spool = await writeSpool(readJournal(journal, 'j'));

async function mcapOf(profile: string, formatVersion: string) {
  const buffer = new TempBuffer();
  const writer = new McapWriter({ writable: buffer });
  await writer.start({ profile, library: '' });
  await writer.addMetadata({
    name: 'podbay',
    metadata: new Map([['formatVersion', formatVersion]]),
  });
  await writer.end();
  return buffer.get();
}

describe('a journal', () => {
  it('cut in a record gives all before it, and says where to cut', () => {
    const cut = readJournal(journal.subarray(0, -1), 'j');
    expect(cut.tail).toEqual([frames[4]]);
    expect(readJournal(journal.subarray(0, cut.soundLength), 'j')).toEqual(cut);
  });

  it('gives the files as they were last amended, unless that record is cut', () => {
    const amended = { ...files, egg: '[mission]' };
    const bytes = concatBytes([journal, journalHead(amended)]);
    const before = readJournal(journal, 'j');
    expect(readJournal(bytes, 'j')).toEqual({
      ...before,
      files: amended,
      soundLength: bytes.length,
    });
    expect(readJournal(bytes.subarray(0, -1), 'j')).toEqual(before);
  });

  it('ends where a crash left zeros', () => {
    const padded = concatBytes([journal, new Uint8Array(64)]);
    expect(readJournal(padded, 'j')).toMatchObject({
      soundLength: journal.length,
      isDamaged: false,
    });
  });

  it('damaged in any byte of a batch loses the rest of that block, and nothing else', () => {
    const records = frames.map((frame) => journalRecord(codec.write(frame)));
    const [start = 0, end = 0] = [3, 4].map(
      (count) => concatBytes([journalHead(files), ...records.slice(0, count)]).length,
    );
    for (let at = start; at < end; at++) {
      const damaged = journal.map((byte, index) => (index === at ? byte ^ 4 : byte));
      const read = readJournal(damaged, 'j');
      expect(read).toMatchObject({ isDamaged: true, soundLength: journal.length });
      expect(read.blocks.flatMap((block) => new RoomFrameCodec().read(block.frames))).toEqual(
        [0, 1, 2, 4, 4, 5].map((index) => frames[index]),
      );
    }
  });
});

describe('a spool', () => {
  it('holds the files and the frames of its journal', () => {
    const read = readSpool(spool, 'a.spl');
    expect(read).toMatchObject({ formatVersion: 2, flaw: undefined, files });
    expect(read.blocks.map(({ startTick }) => startTick)).toEqual([0, 301, 602]);
    expect(read.blocks.flatMap((block) => block.read())).toEqual(frames);
  });

  it('cut anywhere plays up to the cut, or says that nothing is left', () => {
    const blockCounts = new Set<number>();
    for (let length = 8; length < spool.length; length++) {
      try {
        const cut = readSpool(spool.slice(0, length), 'a.spl');
        expect(cut.flaw).toBe('cut');
        expect(cut.blocks.flatMap((block) => block.read())).toEqual(
          frames.slice(0, 2 * cut.blocks.length),
        );
        blockCounts.add(cut.blocks.length);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(String(error)).toMatch('incomplete');
        expect(blockCounts.size).toBe(0);
      }
    }
    expect([...blockCounts]).toEqual([1, 2, 3]);
  });

  it('damaged anywhere gives nothing false, and never passes for whole with a block missing', () => {
    const outcomes = new Set<string>();
    for (const [at, byte] of spool.entries()) {
      try {
        const { flaw, blocks, ...read } = readSpool(spool.with(at, byte ^ 0x40), 'a.spl');
        expect(read.files).toEqual(files);
        expect(blocks.flatMap((block) => block.read())).toEqual(
          frames.slice(0, flaw ? 2 * blocks.length : undefined),
        );
        outcomes.add(`${flaw ?? 'harmless'} ${blocks.length}`);
      } catch (error) {
        expect(error, `byte ${at}`).toBeInstanceOf(InputError);
        outcomes.add(/damaged|not a spool/.exec(String(error))?.[0] ?? String(error));
      }
    }
    expect([...outcomes].sort()).toEqual([
      'damage 1',
      'damage 2',
      'damage 3',
      'damaged',
      'harmless 3',
      'not a spool',
    ]);
  });

  it('is told from what is not one, and from a newer one', async () => {
    expect(() => readSpool(new Uint8Array(), 'a.spl')).toThrow(
      'a.spl: this is not a spool: the file is empty',
    );
    expect(() => readSpool(strToU8('[mission]\nmap=grass'), 'a.spl')).toThrow('not a spool');
    const [foreign, newer] = [await mcapOf('ros2', '1'), await mcapOf('podbay.spool', '3')];
    expect(() => readSpool(foreign, 'a.spl')).toThrow('not a spool');
    expect(() => readSpool(newer, 'a.spl')).toThrow('newer Podbay, with format version 3; update');
  });
});
