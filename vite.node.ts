// How the command, the server and the bot host are built. Workspaces are bundled in, and the root
// package's dependencies are left out. The output lies as deep as `apps/console/src`, so that one
// relative path finds the shipped files from either.
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: fromRoot('apps/console'),
  logLevel: 'warn',
  ssr: { noExternal: [/^@podbay\//, 'three'] },
  build: {
    ssr: true,
    target: 'node20',
    outDir: fromRoot('dist/node/console'),
    emptyOutDir: true,
    rolldownOptions: {
      input: {
        cli: fromRoot('apps/console/src/cli/main.ts'),
        'bot-host': fromRoot('apps/console/src/bot-host/main.ts'),
      },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});
