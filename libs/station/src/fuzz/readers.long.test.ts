// Every reader that we wrote takes spoilt input or refuses it, and what it takes can then be used.
import {
  BlockPacker,
  concatBytes,
  Content,
  encodeRio,
  journalHead,
  journalRecord,
  parseNotation,
  readCam,
  readCatalog,
  readEgg,
  readJournal,
  readRoster,
  readSpool,
  RioDecoder,
  RoomFrameCodec,
  wrapSpool,
  writeCam,
  writeEgg,
  writeSpool,
  type MissionFiles,
} from '@podbay/formats';
import {
  botFor,
  loadMission,
  MILLISECONDS_PER_TICK,
  Playback,
  Room,
  spoolEvents,
  spoolInfo,
  spoolShots,
  spoolStates,
} from '@podbay/sim';
import { eggOf, missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { Host } from '../host';
import { LocalRoom } from '../local-room';
import { simulate } from '../simulate';
import { fuzz, pick, spoilBytes, spoilText } from './testing';

const pilots = [
  { name: 'Zoë "Ace"', dropzone: 'one', bot: 'expert' as const },
  { name: '漢;[x]=1', dropzone: 'one', bot: 'expert' as const },
];
const mission = missionOf(pilots, { length: 7, scenario: 'destruction' });
const recording = simulate(mission);
const catalog = readCatalog(new Content(SHIPPED_CONTENT));
const egg = `A title\n${eggOf(pilots, { seed: 3, lives: 2 })}\n[ours] // kept\nkey="a;b" /* c */\n`;
const roster =
  'Members\ncallsign,name,email,level\nRook,"Ann ""A""\nLee",a@b.example,expert\n\'=Ox, "Bo, C",,\n';

/** Spoilt input must meet both fates, or the readers are not being reached. */
async function survives(tries: number, attempt: Parameters<typeof fuzz>[1]): Promise<void> {
  const { read, refused } = await fuzz(tries, attempt);
  expect(Math.min(read, refused)).toBeGreaterThan(0);
}

function fly(files: MissionFiles): void {
  let ticks = 0;
  const options = { now: () => ticks * MILLISECONDS_PER_TICK, pilotFor: botFor, journal() {} };
  const local = new LocalRoom(loadMission(files), options);
  local.room.launch(0);
  for (; ticks < 30; ticks++) local.advance();
}

function play(bytes: Uint8Array): void {
  const playback = new Playback(readSpool(bytes, 'a.spl'), mission);
  spoolInfo(playback);
  Array.from(spoolEvents(playback));
  Array.from(spoolStates(playback, [0]));
  spoolShots(playback, { director: 'modern' });
}

it('notation', () => survives(1000, (random) => parseNotation(spoilText(random, egg), 'a')));

it('eggs, which are written back as they were read', () =>
  survives(1000, (random) => {
    const read = readEgg(spoilText(random, egg), 'a.egg', catalog).egg;
    const written = writeEgg(read);
    expect(() => readEgg(written, 'b.egg', catalog)).not.toThrow();
  }));

it('cameras', () =>
  survives(200, (random) =>
    writeCam(readCam(spoilText(random, SHIPPED_CONTENT['grass.cam']), 'a.cam')),
  ));

it('each kind of content, gauges among them, which then flies', () => {
  const { content } = mission.files;
  const names = Object.keys(content);
  const kinds = [...new Set(names.map((name) => name.replace(/.*\./, '.')))];
  return survives(60, (random) => {
    const kind = pick(random, [...kinds, '.mod', '.mod', '.gau']);
    const name = pick(
      random,
      names.filter((candidate) => candidate.endsWith(kind)),
    );
    fly({ ...mission.files, content: { ...content, [name]: spoilText(random, content[name]) } });
  });
});

it('rosters', () =>
  survives(300, (random) => {
    const bytes = Buffer.from(spoilText(random, roster));
    Array.from(readRoster(random() < 0.2 ? spoilBytes(random, bytes) : bytes, 'a.csv').entries);
  }));

it("the RIO's line, where noise costs no later message", async () => {
  const press = { type: 'press', id: 5 } as const;
  const line = concatBytes(
    [{ type: 'axes', values: [1, -2, 3, 4, 5] } as const, press].map(encodeRio),
  );
  await fuzz(2000, (random) => {
    const bytes = concatBytes([spoilBytes(random, line), encodeRio(press)]);
    expect(new RioDecoder().read(bytes).at(-1)).toEqual(press);
  });
});

it('the wire, in both directions, with the room flying on', async () => {
  const { refused } = await fuzz(20, (random) => {
    let ticks = 0;
    const now = (): number => ticks * MILLISECONDS_PER_TICK;
    const garble = (frame: Uint8Array) => (random() < 0.1 ? spoilBytes(random, frame) : frame);
    const room = new Room(mission, { now, journal() {} });
    const connect = () =>
      room.connect({
        seats: [0, 1],
        send: (frame) => host.receive(frame),
        drop: () => (link = null),
      });
    let link: ReturnType<Room['connect']> | null = null;
    const host = new Host(mission, [0, 1], (frame) => link?.receive(garble(frame)), {
      now,
      pilotFor: botFor,
    });
    room.launch(0);
    for (; room.phase !== 'finished'; ticks++) {
      if (!link) {
        link = connect();
        host.join();
      }
      host.advance();
      room.advance();
    }
  });
  expect(refused).toBe(0);
  await survives(300, (random) => {
    const frames = spoilBytes(random, recording.blocks[1].frames);
    new RoomFrameCodec().read(frames);
  });
});

it('journals, from which a room is then recovered', () => {
  const codec = new RoomFrameCodec();
  const frames = recording.blocks.flatMap((block) => new RoomFrameCodec().read(block.frames));
  const records = frames.slice(0, 60).map((frame) => journalRecord(codec.write(frame)));
  const parts = [journalHead(mission.files), concatBytes(records)];
  return survives(30, (random) => {
    const spoilt = random() < 0.2 ? 0 : 1;
    const bytes = concatBytes(parts.with(spoilt, spoilBytes(random, parts[spoilt])));
    let ms = 0;
    const room = Room.recover(readJournal(bytes, 'journal'), {
      now: () => (ms += 500),
      journal() {},
    });
    room.resume(0);
    room.advance();
  });
});

it('spools, which then play', async () => {
  const small = { ...recording, files: { egg: '', content: {} } };
  const whole = await writeSpool(small);
  await survives(30, (random) => play(spoilBytes(random, whole)));
  // Checksums catch nearly all of those, so these are spoilt before they are wrapped.
  const packer = new BlockPacker();
  for (const block of small.blocks) packer.addBlock(block);
  const packed = packer.blocks();
  await survives(200, async (random) => {
    const target = pick(random, packed);
    // Damage garbles all that follows it, so only some that is near the end can still be read.
    const from = random() < 0.5 ? 0 : target.data.length - 8;
    const [sound, rest] = [target.data.subarray(0, from), target.data.subarray(from)];
    const data = concatBytes([sound, spoilBytes(random, rest)]);
    const blocks = packed.map((block) => (block === target ? { ...block, data } : block));
    play(await wrapSpool({ ...small, blocks }));
  });
});
