// The benchmarks that fly many missions are bundled as the product is, to run at its speed.
import { defineConfig } from 'vite';

export default defineConfig({
  logLevel: 'warn',
  ssr: { noExternal: [/^@podbay\//] },
  build: { target: 'node20', outDir: 'node_modules/.cache/bench' },
});
