// How each of the browser apps is built. The console serves `dist/web/NAME` at `/apps/NAME/`.
import vue from '@vitejs/plugin-vue';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { withoutGltfFiles } from './vite.plugins.ts';

const PAGES: Record<string, string> = {
  console: 'apps/console/src/ui',
  pod: 'apps/pod-client',
  camera: 'apps/camera-host',
  review: 'apps/review-host',
  kiosk: 'apps/kiosk/src/pages',
};

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

// The mode names the app: `vite build -c vite.web.ts --mode pod`.
export default defineConfig(({ mode }) => {
  const root = PAGES[mode];
  if (!root) throw new Error(`--mode must be one of: ${Object.keys(PAGES).join(', ')}`);
  // The kiosk serves its own page, whose policy allows no `data:` address.
  const isKiosk = mode === 'kiosk';
  return {
    root: fromRoot(root),
    base: isKiosk ? './' : `/apps/${mode}/`,
    plugins: [vue(), withoutGltfFiles],
    define: { 'import.meta.env.PODBAY_VERSION': JSON.stringify(manifest.version) },
    worker: { format: 'es', plugins: () => [withoutGltfFiles] },
    logLevel: 'warn',
    build: {
      outDir: fromRoot(isKiosk ? 'dist/kiosk/pages' : `dist/web/${mode}`),
      emptyOutDir: true,
      chunkSizeWarningLimit: 1200,
      ...(isKiosk && { assetsInlineLimit: 0 }),
    },
  };
});
