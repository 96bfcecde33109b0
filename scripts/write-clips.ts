// Writes the warden's clips. Each says where the feet are, and the legs are solved to reach them.
// Run it after changing the skeleton's legs: npx tsx scripts/write-clips.ts
import {
  itemAt,
  NotationReader,
  readSkeleton,
  readZones,
  type Segment,
  type Vec3,
} from '@podbay/formats';
import { clamp, lerp } from '@podbay/sim';
import { readFileSync, writeFileSync } from 'node:fs';

const FOLDER = new URL('../content/mechs/warden/', import.meta.url);
const FRAMES_PER_SECOND = 30;
const TURN = 2 * Math.PI;

/** From where it rests, in metres, and its pitch. */
interface Foot {
  ahead: number;
  up: number;
  pitch: number;
}

interface Stance {
  /** Of the root, from its rest. */
  lift: number;
  left: Foot;
  right: Foot;
  /** The rotations of everything above the legs. */
  upper: Record<string, Vec3>;
}

interface Choreography {
  frames: number;
  /** Forward, in metres a second. */
  speed: number;
  /** `phase` runs from 0 toward 1. */
  stanceAt(phase: number): Stance;
}

interface Step {
  /** The share of the cycle for which the foot is planted, and how high it then rises. */
  planted: number;
  height: number;
}

interface Stride {
  frames: number;
  speed: number;
  left: Step;
  right?: Step;
  crouch: number;
  /** How far the root rises over a planted foot. In a run it sinks there instead. */
  bob: number;
  lean: number;
  /** Toward the left, for a limp: the body drops and rolls as that leg takes the weight. */
  list?: number;
}

const PLANTED: Foot = { ahead: 0, up: 0, pitch: 0 };

const open = (file: string): NotationReader =>
  new NotationReader(readFileSync(new URL(file, FOLDER), 'utf8'), file);
const skeleton = readSkeleton(open('warden.skl'), readZones(open('warden.mod')));

function joint(name: string): Segment {
  return itemAt(
    skeleton.filter((segment) => segment.name === name),
    0,
  );
}

function ease(share: number): number {
  const held = clamp(share, 0, 1);
  return held * held * (3 - 2 * held);
}

/** At phase 0 it is planted under the hip. While planted, it moves back as the ground does. */
function footAt(phase: number, { planted, height }: Step, cycleMetres: number): Foot {
  const sinceLanding = (phase + planted / 2) % 1;
  const swing = Math.max(0, (sinceLanding - planted) / (1 - planted));
  // Easing over the ground would fling a running foot out of reach, so the swing is nearly even.
  const carried = lerp(swing, ease(swing), planted + 0.15);
  return {
    ahead: cycleMetres * (planted / 2 - sinceLanding + carried),
    up: height * Math.sin(Math.PI * swing),
    pitch: -0.3 * height * Math.sin(TURN * swing) * (1 - swing) * Math.sign(cycleMetres),
  };
}

function striding(stride: Stride): Choreography {
  const { frames, speed, left, right = left, crouch, bob, lean, list = 0 } = stride;
  const cycleMetres = (speed * frames) / FRAMES_PER_SECOND;
  return {
    frames,
    speed,
    stanceAt(phase) {
      const [side, swing] = [Math.cos(TURN * phase), Math.sin(TURN * phase)];
      const jolt = Math.sin(2 * TURN * phase);
      const sag = Math.abs(list) + list * side;
      return {
        lift: -crouch + bob * Math.cos(2 * TURN * phase) - 0.25 * sag,
        left: footAt(phase, left, cycleMetres),
        right: footAt(phase + 0.5, right, cycleMetres),
        upper: {
          jointhip: [0, 0.06 * swing, 0.035 * side + 0.07 * Math.sign(list) * sag],
          jointtorso: [-lean + 0.015 * jolt, -0.08 * swing, -0.015 * side],
          jointlshoulder: [lean + 0.04 * swing, 0, 0],
          jointrshoulder: [lean - 0.04 * swing, 0, 0],
          jointaerial: [2 * lean + 0.15 * jolt, 0, 0],
        },
      };
    },
  };
}

function standing(phase: number): Stance {
  const breath = Math.sin(TURN * phase);
  return {
    lift: 0.03 * breath,
    left: PLANTED,
    right: PLANTED,
    upper: { jointtorso: [0.006 * breath, 0, 0] },
  };
}

/** It rears back, its knees give, and it goes down on its face with a bounce. */
function falling(phase: number): Stance {
  const rear = Math.sin(Math.PI * clamp(phase / 0.4, 0, 1));
  const drop = clamp((phase - 0.15) / 0.55, 0, 1) ** 2;
  const bounce = Math.sin(Math.PI * clamp((phase - 0.7) / 0.22, 0, 1));
  const slump = ease((phase - 0.3) / 0.5);
  return {
    lift: -3.1 * drop + 0.25 * bounce,
    left: PLANTED,
    right: PLANTED,
    upper: {
      jointhip: [0.12 * rear - 0.4 * slump, 0, 0.16 * slump],
      jointtorso: [0.2 * rear - 0.4 * slump + 0.06 * bounce, 0.2 * slump, 0.1 * slump],
      jointhead: [-0.25 * slump, 0, 0],
      jointlshoulder: [0.5 * rear + 0.65 * slump, 0.3 * slump, -0.25 * rear],
      jointrshoulder: [0.3 * rear + 0.25 * slump, -0.3 * slump, 0.35 * rear],
    },
  };
}

/** The law of cosines, for a knee that bends backward. */
function solveLeg(side: 'l' | 'r', foot: Foot, lift: number): Record<string, Vec3> {
  const [thigh, knee, ankle] = ['thigh', 'knee', 'ankle'].map((name) =>
    joint(`joint${side}${name}`),
  ) as [Segment, Segment, Segment];
  const [upper, lower] = [-knee.translation[1], -ankle.translation[1]];
  const restDrop = upper * Math.cos(thigh.rotation[0]) + lower * Math.cos(ankle.rotation[0]);
  const drop = restDrop + lift - foot.up;
  const reach = Math.hypot(drop, foot.ahead);
  if (reach > upper + lower) throw new RangeError(`A foot is ${reach} m away, out of reach`);

  const angleBeside = (near: number, far: number): number =>
    Math.acos((near ** 2 + reach ** 2 - far ** 2) / (2 * near * reach));
  const toFoot = Math.atan2(foot.ahead, drop);
  const thighPitch = toFoot - angleBeside(upper, lower);
  const shinPitch = toFoot + angleBeside(lower, upper);
  return {
    [thigh.name]: [thighPitch - thigh.rotation[0], 0, 0],
    [knee.name]: [shinPitch - thighPitch - knee.rotation[0], 0, 0],
    [ankle.name]: [foot.pitch - shinPitch - ankle.rotation[0], 0, 0],
    [`joint${side}toe`]: [-0.2 * foot.up, 0, 0],
  };
}

function writeClip({ frames, speed, stanceAt }: Choreography): string {
  const spell = (vector: Vec3): string => vector.map((part) => Number(part.toFixed(3))).join(' ');
  const stances = Array.from({ length: frames }, (_, frame) => stanceAt(frame / frames));
  const pages = stances.flatMap(({ lift, left, right, upper }, frame) => [
    `[frame${frame}]`,
    ...Object.entries({ ...solveLeg('l', left, lift), ...solveLeg('r', right, lift), ...upper })
      .map(([name, rotation]) => `${name}=${spell(rotation)}`)
      .filter((line) => !line.endsWith('=0 0 0')),
  ]);
  return [
    '// Written by scripts/write-clips.ts.',
    '[HEADER]',
    `framecount=${frames}`,
    `framerate=${FRAMES_PER_SECOND}`,
    'skeletonfile=warden.skl',
    ...pages,
    '[RootTranslation]',
    ...stances.map(({ lift }, frame) => `frame${frame}=${spell([0, lift, speed])}`),
    '',
  ].join('\n');
}

const pace: Step = { planted: 0.52, height: 1.1 };
const sound: Step = { planted: 0.62, height: 0.9 };
const lame: Step = { planted: 0.42, height: 0.35 };
const walk: Stride = { frames: 30, speed: 10, left: pace, crouch: 0.15, bob: 0.12, lean: 0.04 };
const limp = { frames: 28, speed: 9, crouch: 0.15, bob: 0.08, lean: 0.1 };
const bound: Step = { planted: 0.28, height: 1.7 };

const CLIPS: Record<string, Choreography> = {
  stand: { frames: 48, speed: 0, stanceAt: standing },
  walk: striding(walk),
  run: striding({ frames: 24, speed: 25, left: bound, crouch: 0.3, bob: -0.16, lean: 0.13 }),
  reverse: striding({ ...walk, frames: 28, speed: -10, lean: -0.04 }),
  turn: striding({ ...walk, frames: 26, speed: 0, left: { ...pace, height: 0.7 }, bob: 0.05 }),
  limpl: striding({ ...limp, left: lame, right: sound, list: 1 }),
  limpr: striding({ ...limp, left: sound, right: lame, list: -1 }),
  fall: { frames: 40, speed: 0, stanceAt: falling },
};

for (const [name, choreography] of Object.entries(CLIPS)) {
  writeFileSync(new URL(`warden-${name}.ani`, FOLDER), writeClip(choreography));
}
