// What a frame costs the page's own thread. Unlike the wall clock, this leaves out waiting for a core.
import { itemAt } from '@podbay/formats';
import type { Page } from 'playwright-core';
import type { Frame } from './page';

/** As Chromium writes it, in microseconds: its start, and its length by the wall and by its thread. */
interface TraceEvent {
  name: string;
  ts: number;
  dur: number;
  tdur: number;
}

export type TracedFrame = Frame & { threadMs: number };

/** A page's clock is coarsened, and a frame's time is read from it twice over. */
const CLOCK_SLACK_MS = 0.5;

/** `run` must end with the frames that it gives, each in an animation frame of its own. */
export async function traceFrames(page: Page, run: () => Promise<Frame[]>): Promise<TracedFrame[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace');
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  const frames = await run();
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  const events = trace.traceEvents
    .filter(({ name }) => name === 'FireAnimationFrame')
    .sort((a, b) => a.ts - b.ts)
    .slice(-frames.length);
  return frames.map((frame, at) => {
    const { dur, tdur } = itemAt(events, at);
    if (dur / 1000 < frame.scriptMs - CLOCK_SLACK_MS) throw new Error('The trace missed a frame');
    return { ...frame, threadMs: tdur / 1000 };
  });
}
