import { describe, expect, it } from 'vitest';
import { Resolution } from './resolution';

/** Runs frames for a while, each taking as long as `frameMs` says for the scale that it is at. */
function screen(): (seconds: number, frameMs: (scale: number) => number) => number {
  const resolution = new Resolution();
  let nowMs = 0;
  return (seconds, frameMs) => {
    for (const endMs = nowMs + seconds * 1000; nowMs < endMs; nowMs += frameMs(resolution.scale)) {
      resolution.noteFrame(nowMs);
    }
    return resolution.scale;
  };
}

describe('the resolution', () => {
  it('stays full while frames are quick, through a hitch', () => {
    const run = screen();
    run(3, () => 16.7);
    run(0.5, () => 500);
    expect(run(1, () => 16.7)).toBe(1);
  });

  it('falls only as far as a slow machine needs, and recovers when it can', () => {
    const run = screen();
    expect(run(10, (scale) => 70 * scale ** 2)).toBe(0.7);
    expect(run(30, () => 16.7)).toBe(1);
  });

  it('falls to its floor at once when frames crawl', () => {
    expect(screen()(2, () => 300)).toBe(0.5);
  });

  it('takes no notice of stills, or of a page that was hidden', () => {
    expect(screen()(60, () => 2000)).toBe(1);
  });
});
