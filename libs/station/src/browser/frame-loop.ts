// Calls `draw` on each animation frame while a canvas is on show, and tells the console the rate.
import type { StationPage } from './station-page';

const MEASURE_MS = 1000;

/** Returns the function that stops it. */
export function runFrames(station: StationPage, canvas: HTMLElement, draw: () => void): () => void {
  // Asking the canvas in each frame would force a layout.
  let isOnShow = canvas.clientWidth > 0;
  const observer = new ResizeObserver(() => (isOnShow = canvas.clientWidth > 0));
  observer.observe(canvas);
  let measured = { since: performance.now(), frames: 0 };
  let request = requestAnimationFrame(function frame(now: number): void {
    request = requestAnimationFrame(frame);
    if (isOnShow) {
      draw();
      measured.frames++;
    }
    if (now - measured.since < MEASURE_MS) return;
    const rate = Math.round((measured.frames * 1000) / (now - measured.since));
    station.reportScreen({ framesPerSecond: measured.frames > 0 ? rate : null });
    measured = { since: now, frames: 0 };
  });

  return () => {
    observer.disconnect();
    cancelAnimationFrame(request);
    station.reportScreen({ framesPerSecond: null });
  };
}
