// How a view is given its frames. A station brings its own way, which reports their rate.

/** Calls `draw` for each frame, and returns what stops it. */
export type RunFrames = (canvas: HTMLElement, draw: () => void) => () => void;

/** For a page that is no station. */
export const runPlainFrames: RunFrames = (_canvas, draw) => {
  let request = requestAnimationFrame(function frame(): void {
    request = requestAnimationFrame(frame);
    draw();
  });
  return () => cancelAnimationFrame(request);
};
