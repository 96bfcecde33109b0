// Runs in the browser: puts a brawl through the live cam's own viewer, and measures its frames.
import { itemAt } from '@podbay/formats';
import {
  BroadcastViewer,
  Quality,
  Stage,
  StationSound,
  TIERS,
  type Broadcast,
  type Lens,
} from '@podbay/render';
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

const TICKS_PER_FRAME = 4;
const WARM_UP_FRAMES = 30;
/** As many of the sound's steps as fit in a launch's countdown, in which it synthesises its samples. */
const COUNTDOWN_STEPS = 250;
const TIMED_FRAMES = 40;

const broadcast = shallowRef<Broadcast | null>(null);
const held = { tier: itemAt(TIERS, 0), tick: 0, lens: null as Lens | null };
let drawFrame: () => void;
let stepSound: () => void;
let soundsStarted = 0;
let brawl: Brawl;
let stageInUse: Pick<Stage, 'project'>;

// Three things are not the product's: the tier is held, the lens can be replaced, and the sound's
// timer goes off once in each frame, so that it is timed with it.
Object.defineProperty(Quality.prototype, 'tier', { get: () => held.tier });
const { draw } = Stage.prototype;
Stage.prototype.draw = function (world, tick, lens) {
  stageInUse ??= { project: (point) => this.project(point) };
  draw.call(this, world, tick, held.lens ?? lens);
};

Object.assign(window, {
  setInterval: (step: () => void) => (stepSound = step),
  clearInterval: () => undefined,
});
const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...times) {
  soundsStarted++;
  start.apply(this, times);
};

const runFrames = (_canvas: HTMLElement, drawOne: () => void): (() => void) => {
  drawFrame = drawOne;
  return () => undefined;
};
createApp(() =>
  h(StationSound, () =>
    h(BroadcastViewer, { broadcast: broadcast.value, airing: 'live', runFrames }),
  ),
).mount(document.body);
const gl = document.querySelector('canvas')?.getContext('webgl2') as WebGL2RenderingContext;

function now(): ReturnType<Broadcast['now']> {
  const { tick } = held;
  const remainingSeconds = toSeconds(brawl.playback.endTick - tick);
  const clock = { elapsedSeconds: toSeconds(tick), remainingSeconds, countdownSeconds: 0 };
  return { tick, phase: 'running', clock };
}

/** Waits until WebGL has finished all that it has been given. */
function finish(): void {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
}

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
  stepSound();
  await nextTick();
  const scriptMs = readingMs + performance.now() - startMs;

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
    held.tick = 0;
    for (let step = 0; step < COUNTDOWN_STEPS; step++) stepSound();
    return figures;
  },

  /** Every call is made, but no pixel is filled, which on software is only a long wait. */
  async topTierFrames(shot: Shot): Promise<Frame[]> {
    held.tier = itemAt(TIERS, 0);
    gl.enable(gl.RASTERIZER_DISCARD);
    for (let frame = 0; frame < WARM_UP_FRAMES; frame++) {
      await frameAt((frame * MEASURED_TICKS) / WARM_UP_FRAMES, shot);
    }
    const [frames, soundsBefore] = [[] as Frame[], soundsStarted];
    for (let ticks = 0; ticks < MEASURED_TICKS; ticks += TICKS_PER_FRAME) {
      finish();
      frames.push(await frameAt(ticks, shot));
    }
    gl.disable(gl.RASTERIZER_DISCARD);
    if (soundsStarted === soundsBefore) throw new Error('The fight made no sound');
    return frames;
  },

  /** Its frames are spread over the whole stretch. The clock stops once all have finished. */
  async lowestTierRate(shot: Shot): Promise<{ framesPerSecond: number; pixels: string }> {
    held.tier = itemAt(TIERS, TIERS.length - 1);
    for (const ticks of [0, 1, 2]) await frameAt(ticks, shot);
    finish();
    const startMs = performance.now();
    for (let frame = 1; frame <= TIMED_FRAMES; frame++) {
      await frameAt((frame * MEASURED_TICKS) / TIMED_FRAMES, shot);
    }
    finish();
    const framesPerSecond = (1000 * TIMED_FRAMES) / (performance.now() - startMs);
    return { framesPerSecond, pixels: `${gl.drawingBufferWidth}×${gl.drawingBufferHeight}` };
  },
};

declare global {
  var drawingBench: typeof bench;
}
globalThis.drawingBench = bench;
