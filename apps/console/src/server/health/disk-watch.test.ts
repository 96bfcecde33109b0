import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { Alarms } from '../core/alarms';
import type { ConsoleOptions } from '../core/options';
import { layReserve, RESERVE_BYTES } from '../storage/reserve';
import { DiskWatch } from './disk-watch';

test('a disk that fills gives a warning, an alarm and then its reserve, and none flickers', async () => {
  const dataDir = mkdtempSync(join(tmpdir(), 'podbay-test-'));
  onTestFinished(() => rmSync(dataDir, { recursive: true }));
  const options = { dataDir, log: pino({ level: 'silent' }) } as ConsoleOptions;
  const alarms = new Alarms(options);
  const watch = new DiskWatch(options, alarms);
  const levelAt = async (freeMegabytes: number): Promise<string | undefined> => {
    await watch.take({ freeBytes: freeMegabytes * 1e6, totalBytes: 64e9 });
    return alarms.list()[0]?.level;
  };
  await layReserve(dataDir);

  expect([await levelAt(2050), await levelAt(1900)]).toEqual([undefined, 'warning']);
  expect(alarms.list()[0]?.message).toContain('1.9 GB is left');
  expect([await levelAt(2050), await levelAt(190)]).toEqual(['warning', 'alarm']);
  expect(statSync(join(dataDir, 'reserve')).size).toBe(RESERVE_BYTES);
  await levelAt(0);
  expect(readdirSync(dataDir)).toEqual([]);
  expect([await levelAt(210), await levelAt(300)]).toEqual(['alarm', 'warning']);
  expect(await levelAt(2300)).toBeUndefined();
});
