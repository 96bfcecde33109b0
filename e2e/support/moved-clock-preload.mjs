// Loaded into a console, whose clocks it moves at a signal from `moveClocks`. The machine's stay put.
import { readFileSync, rmSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { join } from 'node:path';

const gained = { wallMs: 0, uptimeMs: 0, steadyMs: 0 };
const real = { wall: Date.now, uptime: os.uptime, steady: performance.now.bind(performance) };

Date.now = () => real.wall() + gained.wallMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, given, made) =>
    Reflect.construct(target, given.length > 0 ? given : [Date.now()], made),
});
os.uptime = () => real.uptime() + gained.uptimeMs / 1000;
performance.now = () => real.steady() + gained.steadyMs;
syncBuiltinESMExports();

process.on('SIGUSR2', () => {
  const file = join(process.argv[process.argv.indexOf('--data') + 1] ?? '', 'clocks.json');
  const move = JSON.parse(readFileSync(file, 'utf8'));
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, move.stillMs ?? 0);
  gained.wallMs += move.wallMs ?? 0;
  gained.uptimeMs += move.uptimeMs ?? 0;
  gained.steadyMs += move.steadyMs ?? 0;
  rmSync(file);
});
