// Runs in a browser: renders scenes through the product's own sound, offline, and measures them.
import { itemAt } from '@podbay/formats';
import { LIMITER, Mixer, POOL_VOICES, Soundtrack, type Hearing } from '@podbay/render';
import { toSeconds, viewOf, type Motion, type World } from '@podbay/sim';
import { SHIPPED_VEHICLES, shot, stand, tell, worldOf } from '@podbay/sim/testing';
import { fly } from '../bench/flights';

const RATE = 32_000;
const STEPS_PER_SECOND = 20;
/** A scene starts here, well after its mechs have arrived. */
const FIRST_TICK = 600;
const TONE = '[sample tone]\nseconds=1\nseamless=yes\nwave=sine hz=1000';
/** At the origin, facing -Z. */
const listener = { eye: { x: 0, y: 0, z: 0 }, yaw: 0, pitch: 0, seat: 0 };
const LIVE = { phase: 'running', clock: null, speed: 1, listener, instruments: null } as const;

type Instant = Partial<Hearing> & { tick: number };

interface Take {
  left: Float32Array;
  right: Float32Array;
  /** At each step. */
  voices: number[];
  /** Sources that were started and have not ended. */
  sounding: number;
}

/**
 * Chromium can deadlock when an offline context asks for its HRTF before that has begun to load. A live
 * context never waits for it, and shares it for as long as it stays open.
 */
async function loadHrtf(): Promise<AudioContext> {
  const context = new AudioContext({ sampleRate: RATE });
  const [tone, meter] = [new OscillatorNode(context), new AnalyserNode(context)];
  tone.connect(new PannerNode(context, { panningModel: 'HRTF' })).connect(meter);
  tone.start();
  const wave = new Float32Array(meter.fftSize);
  while (peakOf(wave) === 0) {
    await new Promise(requestAnimationFrame);
    meter.getFloatTimeDomainData(wave);
  }
  return context;
}

async function record(
  world: World,
  seconds: number,
  hear: (time: number) => Instant,
  hasHrtf = false,
): Promise<Take> {
  const live = hasHrtf ? await loadHrtf() : null;
  const context = new OfflineAudioContext(2, seconds * RATE, RATE);
  const soundtrack = new Soundtrack(new Mixer(context, hasHrtf), world.mission);
  const take = { voices: [] as number[], sounding: 0 };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...times) {
    take.sounding++;
    this.addEventListener('ended', () => take.sounding--);
    start.apply(this, times);
  };
  const steps = Array.from({ length: seconds * STEPS_PER_SECOND }, async (_, step) => {
    await context.suspend(step / STEPS_PER_SECOND);
    soundtrack.play({ ...LIVE, world, ...hear(step / STEPS_PER_SECOND) });
    take.voices.push(soundtrack.liveVoices);
    await context.resume();
  });
  const [buffer] = await Promise.all([context.startRendering(), ...steps]);
  AudioBufferSourceNode.prototype.start = start;
  await live?.close();
  return { ...take, left: buffer.getChannelData(0), right: buffer.getChannelData(1) };
}

const between = (wave: Float32Array, from: number, to: number): Float32Array =>
  wave.subarray(Math.round(from * RATE), Math.round(to * RATE));
const levelOf = (wave: Float32Array): number =>
  Math.sqrt(wave.reduce((sum, x) => sum + x * x, 0) / wave.length);
const peakOf = (wave: Float32Array): number =>
  wave.reduce((most, x) => Math.max(most, Math.abs(x)), 0);

/** The root mean square of its spectrum's frequencies, which is a pure tone's pitch. */
function hertzOf(wave: Float32Array): number {
  const slopes = wave.subarray(1).map((x, at) => x - itemAt(wave, at));
  return (Math.asin(levelOf(slopes) / levelOf(wave) / 2) * RATE) / Math.PI;
}

/** A warden fires its laser half a second in. */
async function laser(place: Partial<Motion>, options: { hasHrtf?: boolean; isOwn?: boolean } = {}) {
  const world = worldOf([{}], {}, { 'sounds.snd': '[fire laser]\npatch=laser\nreach=60' });
  stand(world, 0, place);
  tell(world, FIRST_TICK, shot(FIRST_TICK + 30, 0));
  const instruments = options.isOwn ? {} : null;
  const hear = (time: number): Instant => ({ tick: FIRST_TICK + time * 60, instruments });
  const { left, right } = await record(world, 2, hear, options.hasHrtf);
  return {
    before: peakOf(between(left, 0, 0.49)),
    left: levelOf(between(left, 0.5, 1)),
    right: levelOf(between(right, 0.5, 1)),
    hertz: hertzOf(between(left, 0.5, 1)),
    tail: levelOf(between(left, 1.4, 1.7)),
  };
}

/** The pitch heard from a mech that sounds 1000 Hz as it comes straight at the listener. */
async function doppler(speed: number): Promise<number> {
  const world = worldOf([{}], {}, { 'sounds.snd': '[mech tone]\npatch=tone', 'tone.pch': TONE });
  stand(world, 0, { tick: FIRST_TICK, z: 100, speed, targetSpeed: speed });
  const hear = (time: number): Instant => ({
    tick: FIRST_TICK + time * 60,
    listener: { ...listener, seat: null },
  });
  return hertzOf(between((await record(world, 1.4, hear)).left, 0.9, 1.4));
}

/** The shipped charge loop's level at times after its laser has loaded, as shares of what it was. */
async function chargeFade(times: number[]): Promise<number[]> {
  const sheet = '[cockpit charge]\npatch=charge\nif=Laser.state is loading\nvolume=0.3';
  const world = worldOf([{}], {}, { 'sounds.snd': sheet });
  const { left } = await record(world, 4, (time) => {
    const instruments = { 'Laser.state': time < 2 ? 'loading' : 'loaded' };
    return { tick: FIRST_TICK + time * 60, instruments };
  });
  // One turn of the loop's tremolo.
  const levelAt = (time: number): number => levelOf(between(left, 2 + time, 2 + time + 1 / 14));
  return times.map((time) => levelAt(time) / levelAt(-0.2));
}

/** A replay of one shot: it plays, pauses, seeks past it, and seeks back to before it. */
async function transport() {
  const world = worldOf([{}], {}, { 'sounds.snd': '[fire ppc]\npatch=ppc\npan=0' });
  stand(world, 0);
  tell(world, FIRST_TICK, shot(FIRST_TICK + 15, 0));
  const { left } = await record(world, 3, (time) => {
    if (time < 0.5) return { tick: FIRST_TICK + time * 60 };
    if (time < 1) return { tick: FIRST_TICK + 30, speed: 0 };
    if (time < 2) return { tick: FIRST_TICK + (time - 0.7) * 60 };
    return { tick: FIRST_TICK + (time - 2) * 60 + (time < 2.5 ? 0 : 6000) };
  });
  const peakIn = (from: number, to: number): number => peakOf(between(left, from, to));
  return {
    played: peakIn(0.25, 0.5),
    paused: peakIn(0.6, 1),
    justPast: peakIn(1, 2),
    again: peakIn(2.25, 2.5),
    soughtAway: peakIn(2.6, 3),
  };
}

/** A whole mission of bots and the silence after it, heard from whoever has most mechs near. */
async function battle(mechs: number, length: number) {
  const hosts = Array.from({ length: mechs }, (_, seat) => ({
    bot: 'veteran' as const,
    vehicle: itemAt(SHIPPED_VEHICLES, seat % SHIPPED_VEHICLES.length),
  }));
  const playback = await fly(hosts, { length, seed: 1 });
  const { world, endTick } = playback;
  const take = await record(world, length + 8, (time) => {
    const tick = Math.min(time * 60, playback.lastTick);
    playback.seek(tick);
    const present = world.mechsAt(tick);
    const crowdOf = ({ pose }: (typeof present)[number]): number =>
      present.filter((other) => Math.hypot(other.pose.x - pose.x, other.pose.z - pose.z) < 150)
        .length;
    const { seat, pose } = itemAt(
      present.toSorted((a, b) => crowdOf(b) - crowdOf(a)),
      0,
    );
    return {
      tick,
      phase: tick < endTick ? 'running' : 'ending',
      clock: {
        elapsedSeconds: time,
        remainingSeconds: toSeconds(endTick - tick),
        countdownSeconds: 0,
      },
      listener: { ...viewOf(seat.blueprint, pose), seat: seat.index },
    };
  });
  const { left, right, voices, sounding } = take;
  return {
    peak: Math.max(peakOf(left), peakOf(right)),
    limitedShare: left.filter((x) => Math.abs(x) > LIMITER.knee).length / left.length,
    lastSecondsLevel: levelOf(between(left, length - 3, length)),
    fullestPoolShare: Math.max(...voices) / POOL_VOICES,
    after: { voices: voices.at(-1), sounding, isSilent: peakOf(left.subarray(-RATE / 2)) < 1e-5 },
  };
}

export const studio = { laser, doppler, chargeFade, transport, battle };
Object.assign(globalThis, { studio });
