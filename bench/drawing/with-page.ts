// Serves and opens the benchmark's page. It is bundled as the product is, but keeps its names for a profiler.
import vue from '@vitejs/plugin-vue';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { build, preview } from 'vite';
import { installDrawLimit } from '../../e2e/support/draw-limit';
import { installGlProbe } from '../../e2e/support/gl-probe';

export async function withPage(
  browser: Browser,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
  const outDir = fromHere('../../node_modules/.cache/bench-drawing');
  const config = {
    root: fromHere('.'),
    logLevel: 'error' as const,
    plugins: [vue()],
    build: { outDir, emptyOutDir: true, minify: false },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  const page = await browser.newPage();
  try {
    await page.addInitScript(installDrawLimit);
    await page.addInitScript(installGlProbe);
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    await use(page);
  } finally {
    await Promise.all([page.close(), server.close()]);
  }
}
