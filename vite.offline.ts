// How the offline page's player is built: its script, another that decodes assets, one style sheet,
// and fonts to choose from. `apps/console/src/take-home` folds them into a page with a spool.
import vue from '@vitejs/plugin-vue';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin, type Rolldown } from 'vite';
import { withoutGltfFiles } from './vite.plugins.ts';

/** Every browser that can play the page reads WOFF2, and Unifont would be half of it. */
const NEVER_EMBEDDED = /\.woff$|^unifont/;

const DECODER = /libs[\\/]formats[\\/]src[\\/]assets[\\/]/;

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const dropUnusedFonts: Plugin = {
  name: 'drop-unused-fonts',
  generateBundle(_, bundle) {
    for (const name of Object.keys(bundle)) {
      if (NEVER_EMBEDDED.test(name)) Reflect.deleteProperty(bundle, name);
    }
  },
};

/** Joins the chunks into two scripts, so that a page with no assets can leave their decoders out. */
const joinChunks: Plugin = {
  name: 'join-chunks',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const chunks = Object.values(bundle).filter((output) => output.type === 'chunk');
      const player = new Set(chunks.filter(({ isEntry }) => isEntry));
      for (const { imports, dynamicImports } of player) {
        for (const chunk of chunks) {
          const isDecoder = chunk.moduleIds.some((id) => DECODER.test(id));
          const needed = isDecoder ? imports : [...imports, ...dynamicImports];
          if (needed.includes(chunk.fileName)) player.add(chunk);
        }
      }
      const scripts = { player: [...player], decoders: chunks.filter((each) => !player.has(each)) };
      for (const { fileName } of chunks) Reflect.deleteProperty(bundle, fileName);
      for (const [name, parts] of Object.entries(scripts)) {
        this.emitFile({ type: 'asset', fileName: `${name}.js`, source: parts.map(wrap).join('') });
      }
    },
  },
};

/** As the page's loader takes a module. */
function wrap({ fileName, code }: Rolldown.OutputChunk): string {
  return `makers['./${fileName}'] = (require, exports) => {${code}\n};`;
}

export default defineConfig({
  root: fromRoot('apps/review-host'),
  base: './',
  plugins: [
    vue({ features: { optionsAPI: false } }),
    withoutGltfFiles,
    dropUnusedFonts,
    joinChunks,
  ],
  worker: { plugins: () => [withoutGltfFiles] },
  logLevel: 'warn',
  build: {
    outDir: fromRoot('dist/offline'),
    emptyOutDir: true,
    cssCodeSplit: false,
    assetsInlineLimit: (path) => !/\.woff2?$/.test(path),
    chunkSizeWarningLimit: 1600,
    modulePreload: false,
    rolldownOptions: {
      // Vite asks it where a chunk is, to preload it. Here they are all in the page already.
      transform: { define: { 'import.meta': '{}' } },
      input: fromRoot('apps/review-host/src/home/offline.ts'),
      output: {
        format: 'cjs',
        strict: true,
        entryFileNames: 'player.js',
        chunkFileNames: '[name]-[hash].js',
        assetFileNames: '[name][extname]',
      },
    },
  },
});
