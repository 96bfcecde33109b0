// The game's benchmark is bundled as the product is, so that it runs at the product's speed.
import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  ssr: { noExternal: [/^@podbay\//] },
  build: { ssr: 'bench/game.ts', target: 'node20', outDir: 'node_modules/.cache/bench' },
});
