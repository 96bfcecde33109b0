// Spares software WebGL the GPU's share of a frame, where only the script's share matters.

declare global {
  /** The most vertices, and instances, that a draw call passes on. */
  var glDrawLimit: number;
}

/** For `addInitScript`, before the probe, which then still counts all that is asked for. */
export function installDrawLimit(limit?: number): void {
  globalThis.glDrawLimit = limit ?? Infinity;
  // Where each has its counts among its arguments.
  const draws = {
    drawArrays: [2],
    drawElements: [1],
    drawArraysInstanced: [2, 3],
    drawElementsInstanced: [1, 4],
  };
  const gl = WebGL2RenderingContext.prototype as unknown as Record<
    string,
    (...args: number[]) => void
  >;
  for (const [name, counts] of Object.entries(draws)) {
    const real = gl[name] as (...args: number[]) => void;
    gl[name] = function (this: unknown, ...args) {
      for (const at of counts) args[at] = Math.min(Number(args[at]), glDrawLimit);
      real.apply(this, args);
    };
  }
}
