// Drawing on a page that is no station, and so has no frame rate to report.

/** Calls `draw` for each frame, and returns what stops it. */
export function runFrames(_canvas: HTMLElement, draw: () => void): () => void {
  let request = requestAnimationFrame(function frame(): void {
    request = requestAnimationFrame(frame);
    draw();
  });
  return () => cancelAnimationFrame(request);
}
