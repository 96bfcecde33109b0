// Times the built `podbay simulate` on eight bots for ten minutes, and weighs its spool.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';

const SEEDS = [1, 2, 3, 4, 5];
const TARGET = { seconds: 20, kilobytes: 2000 };

const folder = mkdtempSync(join(tmpdir(), 'podbay-bench-'));
const spool = join(folder, 'bench.spl');
const runs = SEEDS.map((seed) => {
  const command = ['simulate', 'content/eggs/skirmish.egg', '--out', spool, '--seed', `${seed}`];
  const startMs = performance.now();
  execFileSync(process.execPath, ['bin/podbay.mjs', ...command]);
  const seconds = Math.round((performance.now() - startMs) / 100) / 10;
  return { seed, seconds, kilobytes: Math.round(statSync(spool).size / 1000) };
});
rmSync(folder, { recursive: true });

console.log(`Node ${process.version} on ${cpus()[0]?.model}`);
console.table(runs);
if (
  runs.some(({ seconds, kilobytes }) => seconds >= TARGET.seconds || kilobytes >= TARGET.kilobytes)
) {
  console.error(`Missed the target of ${TARGET.seconds} s and ${TARGET.kilobytes} kB.`);
  process.exitCode = 1;
}
