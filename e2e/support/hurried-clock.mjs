// Makes `performance.now()`, which is every host's only clock, run fast for a while.

/**
 * It runs in pages and Workers too, so it refers to nothing outside itself.
 * @param {{ fromMs: number, pace: number, gainMs: number }} spurt From that time since 1970, the
 * clock runs so many times as fast until it is `gainMs` ahead, where it then stays.
 */
export function hurryClock({ fromMs, pace, gainMs }) {
  const realNow = performance.now.bind(performance);
  const startMs = realNow() + fromMs - Date.now();
  performance.now = () => {
    const nowMs = realNow();
    return nowMs + Math.min(gainMs, Math.max(0, nowMs - startMs) * (pace - 1));
  };
}
