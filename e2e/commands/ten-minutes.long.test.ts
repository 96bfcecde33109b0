// A whole mission of the usual size, flown once: how large its spool and its offline page are.
import { readSpool, writeSpool } from '@podbay/formats';
import { Playback, spoolInfo } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { podbay } from '../support/console-process';

let bytes: Uint8Array;

beforeAll(async () => {
  const mission = missionOf(Array(8).fill({ bot: 'veteran' }), { length: 600, seed: 1 });
  bytes = await writeSpool(simulate(mission));
}, 600_000);

it('records eight bots for ten minutes in under 500 kB, and keeps them out of solids', () => {
  const playback = new Playback(readSpool(bytes, 'a.spl'));
  expect(bytes.length).toBeLessThan(500_000);
  expect(spoolInfo(playback)).toMatchObject({ complete: true, durationSeconds: 600 });

  const { ground, seats } = playback.mission;
  const motions = playback.spool.blocks
    .flatMap((block) => block.read().flatMap(({ packets }) => packets))
    .filter((packet) => packet.kind === 'motion');
  const deepest = motions.reduce(
    (most, at) => Math.max(most, ground.intrusion(at, seats[at.seat].blueprint.body)),
    0,
  );
  // A packet's position is rounded to the centimetre.
  expect(deepest).toBeLessThan(0.02);
});

it('makes a page of them in under 3 MB', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'podbay-e2e-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [spool, page] = [join(folder, 'a.spl'), join(folder, 'a.html')];
  writeFileSync(spool, bytes);
  expect(await podbay('spool', 'page', spool, '--out', page)).toMatchObject({ code: 0 });
  expect(statSync(page).size).toBeLessThan(3_000_000);
});
