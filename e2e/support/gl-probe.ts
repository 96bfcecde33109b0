// Counts what a page really asks of WebGL, beneath the renderer and its own bookkeeping.

export interface GlProbe {
  /** How many of each kind of object have been created and not deleted, nor lost with its context. */
  readonly objects: Record<string, number>;
  drawCalls: number;
  triangles: number;
}

declare global {
  var glProbe: GlProbe;
}

/** For `addInitScript`. It runs in the page, so it refers to nothing outside itself. */
export function installGlProbe(): void {
  type Context = WebGL2RenderingContext;
  const live = new Map<unknown, { kind: string; context: Context }>();
  const probe: GlProbe = (globalThis.glProbe = {
    get objects() {
      const counts: Record<string, number> = {};
      for (const [object, { kind, context }] of live) {
        // Letting go of a lost one keeps the probe out of the heap's figures.
        if (context.isContextLost()) live.delete(object);
        else counts[kind] = (counts[kind] ?? 0) + 1;
      }
      return counts;
    },
    drawCalls: 0,
    triangles: 0,
  });
  const listeners = new Map<string, (args: unknown[], result: object, context: Context) => void>();

  const kinds = 'Buffer Texture Program Shader VertexArray Framebuffer Renderbuffer Sampler Query';
  for (const kind of kinds.split(' ')) {
    listeners.set(`create${kind}`, (_, object, context) => {
      if (object) live.set(object, { kind, context });
    });
    listeners.set(`delete${kind}`, ([object]) => live.delete(object));
  }

  // Where each has its count of vertices, and of instances, among its arguments.
  const draws = [
    ['drawArrays', 2, 9],
    ['drawElements', 1, 9],
    ['drawArraysInstanced', 2, 3],
    ['drawElementsInstanced', 1, 4],
  ] as const;
  for (const [name, vertices, instances] of draws) {
    listeners.set(name, (args) => {
      // A scene that is being readied makes empty ones, which are no sign of a picture.
      if (args[vertices] !== 0) probe.drawCalls++;
      probe.triangles += (Number(args[vertices]) / 3) * Number(args[instances] ?? 1);
    });
  }

  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, () => object>;
  for (const [name, listener] of listeners) {
    const real = gl[name] as () => object;
    gl[name] = function (this: Context, ...args: []) {
      const result = real.apply(this, args);
      listener(args, result, this);
      return result;
    };
  }
}
