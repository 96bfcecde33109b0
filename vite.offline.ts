// How the offline page's player is built: one script, one style sheet, and fonts to choose from.
// `apps/console/src/take-home` folds them into a page with a spool.
import vue from '@vitejs/plugin-vue';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';

/** Every browser that can play the page reads WOFF2, and Unifont would be half of it. */
const NEVER_EMBEDDED = /\.woff$|^unifont/;

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const dropUnusedFonts: Plugin = {
  name: 'drop-unused-fonts',
  generateBundle(_, bundle) {
    for (const name of Object.keys(bundle)) {
      if (NEVER_EMBEDDED.test(name)) Reflect.deleteProperty(bundle, name);
    }
  },
};

export default defineConfig({
  root: fromRoot('apps/review-host'),
  base: './',
  plugins: [vue({ features: { optionsAPI: false } }), dropUnusedFonts],
  logLevel: 'warn',
  build: {
    outDir: fromRoot('dist/offline'),
    emptyOutDir: true,
    cssCodeSplit: false,
    assetsInlineLimit: (path) => !/\.woff2?$/.test(path),
    chunkSizeWarningLimit: 1600,
    rolldownOptions: {
      input: fromRoot('apps/review-host/src/home/offline.ts'),
      output: { format: 'iife', entryFileNames: 'player.js', assetFileNames: '[name][extname]' },
    },
  },
});
