// Generates the Prisma client without the network.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const prisma = createRequire(import.meta.url).resolve('prisma/build/index.js');

const words = ['generate', '--schema', 'prisma', '--no-hints'];
const { status } = spawnSync(process.execPath, [prisma, ...words], {
  cwd: fileURLToPath(new URL('..', import.meta.url)),
  stdio: 'inherit',
  env: {
    ...process.env,
    CHECKPOINT_DISABLE: '1',
    // Generating never runs the native schema engine, but fetches it unless this names some file.
    PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
  },
});
process.exitCode = status ?? 1;
