// Gets through a long stretch of a mission sooner. Every tick of it is still flown, by every host.
import type { Page } from 'playwright-core';
import writeFileAtomic from 'write-file-atomic';
import type { ConsoleProcess } from './console-process';
import { hurryClock } from './hurried-clock.mjs';

const PACE = 4;
/** So that all have heard before it starts. One that hears late catches up, as after any stall. */
const NOTICE_MS = 1000;

/** It returns at once. Nothing that shows only briefly should be looked for in these seconds. */
export async function hurry(venue: ConsoleProcess, pages: Page[], seconds: number): Promise<void> {
  const gainMs = 1000 * seconds * (1 - 1 / PACE);
  const spurt = { fromMs: Date.now() + NOTICE_MS, pace: PACE, gainMs };
  await Promise.all([
    writeFileAtomic(venue.hurryFile, JSON.stringify(spurt)),
    ...pages.flatMap((page) => [
      ...page.frames().map((frame) => frame.evaluate(hurryClock, spurt)),
      ...page.workers().map((worker) => worker.evaluate(hurryClock, spurt)),
    ]),
  ]);
}
