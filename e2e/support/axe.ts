// Checks a page, as it stands, with axe.
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { pageComesTo } from './pages';

export async function expectAccessible(page: Page): Promise<void> {
  await page.evaluate(axe.source);
  // Colours are read once whatever is fading in has arrived.
  await pageComesTo(
    page,
    'document.getAnimations().every((a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)',
  );
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(serious, page.url()).toEqual([]);
}
