// Files that are small to send and would be ruinous to read.
import { gzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { callsignFault, MAX_HOSTS, MAX_UNKNOWN_KEYS } from './egg/egg';
import { readEgg } from './egg/read-egg';
import { InputError } from './input-error';
import { MAX_NOTATION_BYTES, MAX_PAGES, parseNotation } from './notation/notation';
import { MAX_ROSTER_LINES, readRoster } from './roster';
import { MAX_BLOCK_BYTES, MAX_CONTENT_BYTES, MAX_SPOOL_TICKS } from './spool/limits';
import { BlockPacker } from './spool/packed-blocks';
import { readSpool } from './spool/read-spool';
import { wrapSpool } from './spool/write-spool';
import { ByteReader, ByteWriter } from './wire/bytes';

/** Its parts say that they unpack to these sizes, which is all that a reader has to go by. */
async function spoolOf({ blocks = 1, tick = 0, startTick = 0, blockBytes = 0, contentBytes = 0 }) {
  const packer = new BlockPacker();
  packer.add({ kind: 'snapshot', tick, roomTick: 0, epoch: 0, packets: [] });
  const block = new ByteReader(packer.blocks()[0].data);
  const [size, writer] = [block.unsigned(), new ByteWriter()];
  writer.unsigned(blockBytes || size);
  const data = writer.finish([...block.rest()]);
  const recording = {
    files: { egg: '', content: {} },
    blocks: Array.from({ length: blocks }, () => ({ startTick, data })),
  };
  const bytes = await wrapSpool(recording, (content) => {
    const gzip = gzipSync(content);
    const view = new DataView(gzip.buffer, gzip.byteOffset);
    view.setUint32(gzip.length - 4, contentBytes || content.length, true);
    return gzip;
  });
  return () => readSpool(bytes, 'a.spl').blocks[0].read();
}

describe('a spool', () => {
  it.each([
    [{ contentBytes: MAX_CONTENT_BYTES + 1 }, 'its content unpacks to over 16 MB'],
    [{ blockBytes: MAX_BLOCK_BYTES + 1 }, 'a block of it unpacks to over 4 MB'],
    [{ blocks: 2, blockBytes: MAX_BLOCK_BYTES }, 'it unpacks to over 20 times its size'],
    [{ startTick: MAX_SPOOL_TICKS + 1 }, 'it lasts over 12 hours'],
    [{ tick: MAX_SPOOL_TICKS + 1 }, 'it lasts over 12 hours'],
  ])('with %o is refused', async (traits, reason) => {
    expect(await spoolOf(traits)).toThrow(new RegExp(`^a.spl: .*${reason}$`));
  });

  it('that understates a part gets no more of it than it stated', async () => {
    expect((await spoolOf({}))()).toHaveLength(1);
    expect(await spoolOf({ blockBytes: 2 })).toThrow('the frame ends too soon');
  });
});

describe('text', () => {
  const pages = Array.from({ length: MAX_PAGES + 1 }, (_, page) => `[${page}]`);
  it.each([
    ['\n'.repeat(MAX_NOTATION_BYTES + 1), 'a: this is too large: the limit is 1 MB'],
    [`[a]\nb=${' '.repeat(500_000)}c`, 'a:2: expected at most 10000 characters on a line'],
    [pages.join('\n'), 'a:10001: expected at most 10000 pages'],
  ])('in notation is refused past limit %#', (text, message) => {
    expect(() => parseNotation(text, 'a')).toThrow(message);
  });

  it.each([
    ['\r'.repeat(MAX_ROSTER_LINES + 9), 'a.csv: a roster has at most 1048576 lines'],
    [`\n${','.repeat(50_000)}`, 'a.csv:2: expected at most 40000 characters on a line'],
  ])('in a roster is refused past limit %#', (text, message) => {
    expect(() => readRoster(Buffer.from(`callsign${text}`), 'a.csv')).toThrow(message);
  });

  it.each([
    ['pilot=b\n'.repeat(MAX_HOSTS), 'expected at most 256 hosts'],
    ['x=1\n'.repeat(MAX_UNKNOWN_KEYS + 1), 'expected at most 5000 unknown keys'],
  ])('in an egg is refused past limit %#', (lines, message) => {
    const named = [{ name: 'a' }];
    const catalog = { maps: named, scenarios: named, vehicles: named, colors: [] };
    const egg = '[mission]\nmap=a\nscenario=a\n[a]\nhostType=0\nvehicle=a\n[pilots]\npilot=a\n';
    expect(() => readEgg(egg + lines, 'a.egg', catalog)).toThrow(message);
  });

  it('is no callsign at a megabyte', () => {
    expect(callsignFault('é'.repeat(1_000_000))).toMatch('1 to 20');
  });

  it('that a refusal quotes cannot command a terminal', () => {
    const { message } = new InputError('found "\u001b[2J\u009b\u202e"', { file: 'a\r.egg' });
    expect(message).toBe('a\\u000d.egg: found "\\u001b[2J\\u009b\\u202e"');
  });
});
