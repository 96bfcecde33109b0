// Takes over the page's frames, timers and clock, so that all they set off is timed, and is paced as
// it would be at 60 frames a second however slow the machine is.
const FRAME_MS = 1000 / 60;
/** A timer as quick as this, which is the sound's, goes off once in each frame. */
const QUICK_MS = 100;

interface Timer {
  step(): void;
  periodMs: number;
  dueMs: number;
}

export const realNow = performance.now.bind(performance);
export const realFrame = requestAnimationFrame.bind(window);

const frames = new Map<number, FrameRequestCallback>();
const timers = new Map<number, Timer>();
let [nowMs, lastId] = [0, 0];

export function takeOverClock(): void {
  performance.now = () => nowMs;
  Object.assign(window, {
    requestAnimationFrame: (draw: FrameRequestCallback) => (frames.set(++lastId, draw), lastId),
    cancelAnimationFrame: (id: number) => frames.delete(id),
    setInterval(step: () => void, periodMs: number) {
      timers.set(++lastId, { step, periodMs, dueMs: nowMs + periodMs });
      return lastId;
    },
    clearInterval: (id: number) => timers.delete(id),
  });
}

/** Runs what is waiting for the next frame, and the slow timers that are due. */
export function stepFrame(): void {
  nowMs += FRAME_MS;
  const waiting = [...frames.values()];
  frames.clear();
  for (const draw of waiting) draw(nowMs);
  for (const timer of timers.values()) {
    if (timer.periodMs <= QUICK_MS || timer.dueMs > nowMs) continue;
    timer.dueMs += timer.periodMs;
    timer.step();
  }
}

export function stepSound(): void {
  for (const { step, periodMs } of timers.values()) if (periodMs <= QUICK_MS) step();
}

export function timed(work: () => void): number {
  const startMs = realNow();
  work();
  return realNow() - startMs;
}
