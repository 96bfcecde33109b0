// Podbay beside its peers, on the traffic of real bot missions. Name parts to run only those.
// Each part is bundled as the product is, and has a process of its own.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { build } from 'vite';
import { choicesOf } from './choices';
import { printMachine } from './machine';

const PARTS = ['bytes', 'error', 'relay', 'spool', 'simulate', 'growth', 'sitelink', 'crowd'];
const BUNDLES = 'node_modules/.cache/bench/peers';

const { parts } = choicesOf({ parts: PARTS, maps: [] });
const programs = readdirSync('bench/peers').filter((name) => name.endsWith('.main.ts'));
await build({
  configFile: 'vite.bench.ts',
  build: {
    ssr: true,
    outDir: BUNDLES,
    rolldownOptions: { input: programs.map((name) => `bench/peers/${name}`) },
  },
});

printMachine();
for (const part of parts) {
  const { status } = spawnSync(process.execPath, [`${BUNDLES}/${part}.main.js`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
