// Runs in the browser: puts a brawl through a live cam's viewer and a pod's, and measures their frames.
import { itemAt } from '@podbay/formats';
import {
  BroadcastViewer,
  DisplayPainter,
  HudPainter,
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
import { realFrame, realNow, stepFrame, stepSound, takeOverClock, timed } from './page-clock';
import { feed, Pod, stepTick } from './pod';

/** `wide` holds all the mechs. `director` is the live cam's own, among them and so closer. */
export type Shot = 'wide' | 'director' | 'cockpit';

export interface Frame {
  drawCalls: number;
  triangles: number;
  scriptMs: number;
  /** All of that but the scene, the sound and the packets, and two of its parts. */
  cockpitMs: number;
  hudMs: number;
  displaysMs: number;
  isInMech: boolean;
}

/** One triangle of each draw call. */
const TOKEN_VERTICES = 3;
const WARM_UP_FRAMES = 30;
/** As many of the sound's steps as fit in a launch's countdown, in which it synthesises its samples. */
const COUNTDOWN_STEPS = 250;
const TIMED_FRAMES = 40;

const broadcast = shallowRef<Broadcast | null>(null);
const held = { tier: itemAt(TIERS, 0), tick: 0, lens: null as Lens | null };
const spent = { sceneMs: 0, hudMs: 0, displaysMs: 0 };
let soundsStarted = 0;
let brawl: Brawl;
let stageInUse: Pick<Stage, 'project'>;

// Three things are not the product's: the tier is held, the lens can be replaced, and the page's
// clock is stepped by hand.
takeOverClock();
Object.defineProperty(Quality.prototype, 'tier', { get: () => held.tier });
const { draw } = Stage.prototype;
Stage.prototype.draw = function (world, tick, lens, size) {
  stageInUse = { project: (point) => this.project(point) };
  spent.sceneMs += timed(() => draw.call(this, world, tick, held.lens ?? lens, size));
};
timePainting(HudPainter.prototype, 'hudMs');
timePainting(DisplayPainter.prototype, 'displaysMs');

const { start } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...times) {
  soundsStarted++;
  start.apply(this, times);
};

const runFrames = (_canvas: HTMLElement, drawOne: () => void): (() => void) => {
  let request = requestAnimationFrame(function frame() {
    request = requestAnimationFrame(frame);
    drawOne();
  });
  return () => cancelAnimationFrame(request);
};
createApp(() =>
  h(StationSound, () => [
    h(BroadcastViewer, {
      broadcast: broadcast.value,
      airing: 'live',
      runFrames,
      hidden: !!feed.value,
    }),
    h(Pod, { hidden: !feed.value }),
  ]),
).mount(document.body);
let gl: WebGL2RenderingContext;

/** Puts the brawl on the station that has this shot, unless it is there already. */
async function showFor(shot: Shot): Promise<void> {
  const { mission, world } = brawl.playback;
  const isPods = shot === 'cockpit';
  // A station hears of a new window size at the end of a frame.
  await new Promise(realFrame);
  if ((isPods ? feed : broadcast).value?.world === world) return;
  // One station's sound is stopped before the other's starts.
  broadcast.value = feed.value = null;
  await nextTick();
  const { seat } = brawl.pod;
  // An expert's cockpit has the most to show.
  const seats = mission.seats.map((each) => ({ ...each, experience: 'expert' as const }));
  const flown = { missionId: 0, mission: { ...mission, seats }, seat, world, now };
  if (isPods) feed.value = { ...flown, instruments: null };
  else broadcast.value = { world, now };
  await nextTick();
  await document.fonts.ready;
  // A pod learns that it is on show only once the page has been laid out.
  await new Promise(realFrame);
  const canvas = document.querySelector<HTMLCanvasElement>('body > :not([hidden]) canvas');
  gl = canvas?.getContext('webgl2') as WebGL2RenderingContext;
  held.tick = 0;
  for (let step = 0; step < COUNTDOWN_STEPS; step++) stepSound();
}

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

/** Every call is still made, but nothing is shaded or shown, which on software is only a long wait. */
function sparePixels(isSparing: boolean): void {
  gl[isSparing ? 'enable' : 'disable'](gl.RASTERIZER_DISCARD);
  glDrawLimit = isSparing ? TOKEN_VERTICES : Infinity;
  document.body.style.visibility = isSparing ? 'hidden' : '';
}

async function frameAt(ticksIn: number, shot: Shot): Promise<Frame> {
  await new Promise(realFrame);
  const { world } = brawl.playback;
  held.tick = brawl.startTick + ticksIn;
  // The packets are read in first, as a live cam's are, and the time that they take is counted.
  const readingMs = timed(() => brawl.playback.seek(held.tick));
  if (feed.value) feed.value.instruments = brawl.pod.log.get(held.tick) ?? null;
  held.lens = shot === 'wide' ? viewOfAll(world, held.tick) : null;
  Object.assign(glProbe, { drawCalls: 0, triangles: 0 });
  Object.assign(spent, { sceneMs: 0, hudMs: 0, displaysMs: 0 });

  const startMs = realNow();
  if (feed.value) stepTick();
  stepFrame();
  const soundMs = timed(stepSound);
  await nextTick();
  const frameMs = realNow() - startMs;

  if (glProbe.drawCalls === 0) throw new Error('A frame drew nothing');
  if (shot === 'wide') assertAllInView(world);
  const { sceneMs, ...parts } = spent;
  return {
    drawCalls: glProbe.drawCalls,
    triangles: glProbe.triangles,
    scriptMs: readingMs + frameMs,
    cockpitMs: frameMs - sceneMs - soundMs,
    ...parts,
    isInMech: !!feed.value?.instruments,
  };
}

function timePainting<Args extends unknown[]>(
  painter: { paint(...args: Args): void },
  part: keyof typeof spent,
): void {
  const { paint } = painter;
  painter.paint = function (...args) {
    spent[part] += timed(() => paint.apply(this, args));
  };
}

function assertAllInView(world: World): void {
  const inView = mechsIn(world, held.tick)
    .map(stageInUse.project)
    .filter((at) => at && at.x >= 0 && at.x <= innerWidth && at.y >= 0 && at.y <= innerHeight);
  if (inView.length < MECHS) throw new Error(`Only ${inView.length} mechs are in view`);
}

const bench = {
  async stage(conditions: Conditions): Promise<Pick<Brawl, 'shooters' | 'shots' | 'kills'>> {
    const { shooters, shots, kills } = (brawl = await flyBrawl(conditions));
    return { shooters, shots, kills };
  },

  async topTierFrames(shot: Shot, ticksPerFrame: number): Promise<Frame[]> {
    held.tier = itemAt(TIERS, 0);
    await showFor(shot);
    sparePixels(true);
    for (let frame = 0; frame < WARM_UP_FRAMES; frame++) {
      await frameAt((frame * MEASURED_TICKS) / WARM_UP_FRAMES, shot);
    }
    const [frames, soundsBefore] = [[] as Frame[], soundsStarted];
    for (let ticks = 0; ticks < MEASURED_TICKS; ticks += ticksPerFrame) {
      // This waits for WebGL to catch up, so that no timed call has to.
      if (gl.getError() !== gl.NO_ERROR) throw new Error('WebGL refused a call');
      frames.push(await frameAt(ticks, shot));
    }
    sparePixels(false);
    if (soundsStarted === soundsBefore) throw new Error('The fight made no sound');
    return frames;
  },

  /** Its frames are spread over the whole stretch. The clock stops once all have finished. */
  async lowestTierRate(shot: Shot): Promise<{ framesPerSecond: number; pixels: string }> {
    held.tier = itemAt(TIERS, TIERS.length - 1);
    await showFor(shot);
    for (const ticks of [0, 1, 2]) await frameAt(ticks, shot);
    finish();
    const startMs = realNow();
    for (let frame = 1; frame <= TIMED_FRAMES; frame++) {
      await frameAt((frame * MEASURED_TICKS) / TIMED_FRAMES, shot);
    }
    finish();
    const framesPerSecond = (1000 * TIMED_FRAMES) / (realNow() - startMs);
    return { framesPerSecond, pixels: `${gl.drawingBufferWidth}×${gl.drawingBufferHeight}` };
  },
};

declare global {
  var drawingBench: typeof bench;
}
globalThis.drawingBench = bench;
