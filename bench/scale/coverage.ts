// Holds the benchmark's pages against the console's router, so that a new page cannot go untimed.
import { readFileSync } from 'node:fs';
import type { Page } from './timing';

const ROUTER = new URL('../../apps/console/src/ui/router.ts', import.meta.url);

export function assertEveryPage(pages: Page[]): void {
  const declared = readFileSync(ROUTER, 'utf8').matchAll(/\bpath: '([^']*)',\s*component/g);
  // Without their slashes and their parameters' patterns.
  const paths = [...declared].map(([, path = '']) => path.replace(/^\/|\(.*?\)/g, ''));
  if (paths.length === 0) throw new Error('Found no pages in the router.');
  const untimed = paths.filter((path) => !pages.some(({ paths }) => paths.includes(path)));
  if (untimed.length > 0) throw new Error(`Add to bench/scale/pages.ts: /${untimed.join(', /')}`);
}
