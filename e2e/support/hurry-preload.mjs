// Loaded into a console and its bot hosts, where it waits for `hurry` to write a spurt to a file.
import { readFileSync, watchFile } from 'node:fs';
import { hurryClock } from './hurried-clock.mjs';

const file = process.env.HURRY_FILE ?? '';

watchFile(file, { interval: 100, persistent: false }, ({ size }) => {
  if (size > 0) hurryClock(JSON.parse(readFileSync(file, 'utf8')));
});
