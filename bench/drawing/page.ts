// Runs in the browser: puts a brawl through the live cam's own viewer, and measures its frames.
import { itemAt } from '@podbay/formats';
import { BroadcastViewer, Quality, Stage, TIERS, type Broadcast, type Lens } from '@podbay/render';
import '@podbay/render/theme.css';
import { toSeconds, type World } from '@podbay/sim';
import { createApp, h, nextTick, shallowRef } from 'vue';
import {
  flyBrawl,
  MEASURED_TICKS,
  MECHS,
  mechsIn,
  viewOfAll,
  type Brawl,
  type Conditions,
} from './brawl';

/** `wide` holds all the mechs. `director` is the live cam's own, among them and so closer. */
export type Shot = 'wide' | 'director';

export interface Frame {
  drawCalls: number;
  triangles: number;
  scriptMs: number;
}

const TICKS_PER_FRAME = 3;
const WARM_UP_FRAMES = 40;
const TIMED_FRAMES = 40;

const broadcast = shallowRef<Broadcast | null>(null);
const held = { tier: itemAt(TIERS, 0), tick: 0, lens: null as Lens | null };
let drawFrame: () => void;
let brawl: Brawl;
let stageInUse: Pick<Stage, 'project'>;

// The only two things that are not the product's: the tier is held, and the lens can be replaced.
Object.defineProperty(Quality.prototype, 'tier', { get: () => held.tier });
const { draw } = Stage.prototype;
Stage.prototype.draw = function (world, tick, lens) {
  stageInUse ??= { project: (point) => this.project(point) };
  draw.call(this, world, tick, held.lens ?? lens);
};

const runFrames = (_canvas: HTMLElement, drawOne: () => void): (() => void) => {
  drawFrame = drawOne;
  return () => undefined;
};
createApp(() =>
  h(BroadcastViewer, { broadcast: broadcast.value, airing: 'live', runFrames }),
).mount(document.body);
const gl = document.querySelector('canvas')?.getContext('webgl2') as WebGL2RenderingContext;

function now(): ReturnType<Broadcast['now']> {
  const { tick } = held;
  const remainingSeconds = toSeconds(brawl.playback.endTick - tick);
  const clock = { elapsedSeconds: toSeconds(tick), remainingSeconds, countdownSeconds: 0 };
  return { tick, phase: 'running', clock };
}

/** Draws one frame, and waits until the last of its pixels is done. */
async function frameAt(ticksIn: number, shot: Shot): Promise<Frame> {
  await new Promise(requestAnimationFrame);
  const { world } = brawl.playback;
  held.tick = brawl.startTick + ticksIn;
  // The packets are read in first, as a live cam's are, and the time that they take is counted.
  const readingMs = timed(() => brawl.playback.seek(held.tick));
  held.lens = shot === 'wide' ? viewOfAll(world, held.tick) : null;
  Object.assign(glProbe, { drawCalls: 0, triangles: 0 });

  const startMs = performance.now();
  drawFrame();
  await nextTick();
  const scriptMs = readingMs + performance.now() - startMs;

  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  if (glProbe.drawCalls === 0) throw new Error('A frame drew nothing');
  if (shot === 'wide') assertAllInView(world);
  return { drawCalls: glProbe.drawCalls, triangles: glProbe.triangles, scriptMs };
}

function timed(work: () => void): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

function assertAllInView(world: World): void {
  const inView = mechsIn(world, held.tick)
    .map(stageInUse.project)
    .filter((at) => at && at.x >= 0 && at.x <= innerWidth && at.y >= 0 && at.y <= innerHeight);
  if (inView.length < MECHS) throw new Error(`Only ${inView.length} mechs are in view`);
}

const bench = {
  async stage(conditions: Conditions): Promise<Omit<Brawl, 'playback'>> {
    const { playback, ...figures } = (brawl = await flyBrawl(conditions));
    broadcast.value = { world: playback.world, now };
    await nextTick();
    await document.fonts.ready;
    return figures;
  },

  /** Every call is made, but no pixel is filled, which on software is only a long wait. */
  async topTierFrames(shot: Shot): Promise<Frame[]> {
    held.tier = itemAt(TIERS, 0);
    gl.enable(gl.RASTERIZER_DISCARD);
    for (let frame = 0; frame < WARM_UP_FRAMES; frame++) {
      await frameAt((frame * MEASURED_TICKS) / WARM_UP_FRAMES, shot);
    }
    const frames = [];
    for (let ticks = 0; ticks < MEASURED_TICKS; ticks += TICKS_PER_FRAME) {
      frames.push(await frameAt(ticks, shot));
    }
    gl.disable(gl.RASTERIZER_DISCARD);
    return frames;
  },

  /** Its frames are spread over the whole stretch. None starts until the last has finished. */
  async lowestTierRate(shot: Shot): Promise<{ framesPerSecond: number; pixels: string }> {
    held.tier = itemAt(TIERS, TIERS.length - 1);
    for (const ticks of [0, 1, 2]) await frameAt(ticks, shot);
    const startMs = performance.now();
    for (let frame = 1; frame <= TIMED_FRAMES; frame++) {
      await frameAt((frame * MEASURED_TICKS) / TIMED_FRAMES, shot);
    }
    const framesPerSecond = (1000 * TIMED_FRAMES) / (performance.now() - startMs);
    return { framesPerSecond, pixels: `${gl.drawingBufferWidth}×${gl.drawingBufferHeight}` };
  },
};

declare global {
  var drawingBench: typeof bench;
}
globalThis.drawingBench = bench;
