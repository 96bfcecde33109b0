// How the command, the server and its helpers are built. Workspaces are bundled in, and most of the
// root package's dependencies are left out. The output lies as deep as `apps/console/src`, so that
// one relative path finds the shipped files from either.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** It comes in some 150 packages, of which little is used. */
const OPENSKILL = ['openskill', 'ramda', 'sort-unwind', /^@stdlib\//];

export default defineConfig({
  root: fromRoot('apps/console'),
  logLevel: 'warn',
  // Every command needs zod, and finding its many files would take a quarter of a short one's time.
  // Node cannot find the names that wavefile exports.
  ssr: { noExternal: [/^@podbay\//, 'three', 'zod', 'wavefile', ...OPENSKILL] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: fromRoot('dist/node/console'),
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        cli: fromRoot('apps/console/src/cli/main.ts'),
        'bot-host': fromRoot('apps/console/src/bot-host/main.ts'),
        'pack-check': fromRoot('apps/console/src/server/content/check-worker.ts'),
      },
      // Decorators' metadata asks whether the type `z.infer` is a value. The type checker finds real slips.
      checks: { importIsUndefined: false },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
