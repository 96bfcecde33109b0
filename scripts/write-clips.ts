// Writes each mech's clips from its `.skl` and `.gait`. A clip says where the feet are, and the legs
// are solved to reach them. Name the mechs, or none for all: npx tsx scripts/write-clips.ts [NAME...]
import {
  NotationReader,
  readSkeleton,
  readZones,
  type PageReader,
  type Segment,
  type Skeleton,
  type Vec3,
} from '@podbay/formats';
import { clamp, lerp, smoothStep } from '@podbay/sim';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const MECHS = new URL('../content/mechs/', import.meta.url);
const TURN = 2 * Math.PI;
/** The heights below suit a leg of this length, and are scaled to each mech's own. */
const USUAL_LEG_METRES = 5.2;

/** From where it rests: ahead in metres, up as for a usual leg, and its pitch. */
interface Foot {
  ahead: number;
  up: number;
  pitch: number;
}

interface Stance {
  /** Of the root, from its rest, as for a usual leg. */
  lift: number;
  left: Foot;
  right: Foot;
  /** The rotations of everything above the legs. */
  upper: Record<string, Vec3>;
}

interface Choreography {
  frames: number;
  seconds: number;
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
  seconds: number;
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

interface Leg {
  thigh: Segment;
  knee: Segment;
  ankle: Segment;
  toe: string;
  /** In metres, above and below the knee. */
  upper: number;
  lower: number;
  scale: number;
}

const PLANTED: Foot = { ahead: 0, up: 0, pitch: 0 };

function legOf(skeleton: Skeleton, side: 'l' | 'r'): Leg {
  const [thigh, knee, ankle] = ['thigh', 'knee', 'ankle'].map((part) => {
    const joint = skeleton.find(({ name }) => name === `joint${side}${part}`);
    if (!joint) throw new Error(`The skeleton has no joint${side}${part}`);
    return joint;
  }) as [Segment, Segment, Segment];
  const [upper, lower] = [-knee.translation[1], -ankle.translation[1]];
  const scale = (upper + lower) / USUAL_LEG_METRES;
  return { thigh, knee, ankle, toe: `joint${side}toe`, upper, lower, scale };
}

function ease(share: number): number {
  return smoothStep(clamp(share, 0, 1));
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
  const { frames, seconds, speed, left, right = left, crouch, bob, lean, list = 0 } = stride;
  const cycleMetres = speed * seconds;
  return {
    frames,
    seconds,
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

/** The law of cosines. The knee bends the way that it does at rest. */
function solveLeg(leg: Leg, foot: Foot, lift: number): Record<string, Vec3> {
  const { thigh, knee, ankle, toe, upper, lower, scale } = leg;
  const restDrop = upper * Math.cos(thigh.rotation[0]) + lower * Math.cos(ankle.rotation[0]);
  const drop = restDrop + scale * (lift - foot.up);
  const reach = Math.hypot(drop, foot.ahead);
  if (reach > upper + lower) {
    throw new RangeError('A foot is out of reach: shorten the stride, or deepen the crouch');
  }

  const angleBeside = (near: number, far: number): number =>
    Math.sign(knee.rotation[0]) *
    Math.acos((near ** 2 + reach ** 2 - far ** 2) / (2 * near * reach));
  const toFoot = Math.atan2(foot.ahead, drop);
  const thighPitch = toFoot - angleBeside(upper, lower);
  const shinPitch = toFoot + angleBeside(lower, upper);
  return {
    [thigh.name]: [thighPitch - thigh.rotation[0], 0, 0],
    [knee.name]: [shinPitch - thighPitch - knee.rotation[0], 0, 0],
    [ankle.name]: [foot.pitch - shinPitch - ankle.rotation[0], 0, 0],
    [toe]: [-0.2 * foot.up, 0, 0],
  };
}

function spellClip(
  { frames, seconds, speed, stanceAt }: Choreography,
  skeleton: Skeleton,
  skeletonFile: string,
): string {
  const [leftLeg, rightLeg] = [legOf(skeleton, 'l'), legOf(skeleton, 'r')];
  const spell = (vector: Vec3): string => vector.map((part) => Number(part.toFixed(3))).join(' ');
  const stances = Array.from({ length: frames }, (_, frame) => stanceAt(frame / frames));
  const pages = stances.flatMap(({ lift, left, right, upper }, frame) => [
    `[frame${frame}]`,
    ...Object.entries({
      ...solveLeg(leftLeg, left, lift),
      ...solveLeg(rightLeg, right, lift),
      ...upper,
    })
      .filter(([name]) => skeleton.some((segment) => segment.name === name))
      .map(([name, rotation]) => `${name}=${spell(rotation)}`)
      .filter((line) => !line.endsWith('=0 0 0')),
  ]);
  return [
    '// Written by scripts/write-clips.ts.',
    '[HEADER]',
    `framecount=${frames}`,
    `framerate=${Number((frames / seconds).toFixed(3))}`,
    `skeletonfile=${skeletonFile}`,
    ...pages,
    '[RootTranslation]',
    ...stances.map(({ lift }, frame) => `frame${frame}=${spell([0, lift * leftLeg.scale, speed])}`),
    '',
  ].join('\n');
}

function choreograph(gait: PageReader): Record<string, Choreography> {
  const figure = (key: string): number => gait.get(key).positive();
  const [crouch, runPlanted] = [figure('crouch'), figure('runPlanted')];
  /** A cycle that covers this share of the walking stride. */
  const covering = (share: number, speed: number): Pick<Stride, 'seconds' | 'speed'> => ({
    seconds: (share * figure('stride')) / Math.abs(speed),
    speed,
  });

  const pace: Step = { planted: 0.52, height: 1.1 };
  const sound: Step = { planted: 0.62, height: 0.9 };
  const lame: Step = { planted: 0.42, height: 0.35 };
  const bound: Step = { planted: runPlanted, height: Math.min(1.7, 0.5 / runPlanted) };
  const walk = {
    ...covering(1, figure('walkSpeed')),
    frames: 30,
    left: pace,
    crouch,
    bob: 0.12,
    lean: 0.04,
  };
  const limp = { ...covering(0.84, figure('limpSpeed')), frames: 28, crouch, bob: 0.08, lean: 0.1 };
  // However fast the run, a planted foot sweeps only a little further than in a walk.
  const run = { ...covering(0.56 / runPlanted, figure('runSpeed')), frames: 24 };
  const reverse = { ...covering(28 / 30, -figure('reverseSpeed')), frames: 28 };
  const turn = { frames: 26, seconds: (26 / 30) * walk.seconds, speed: 0 };

  return {
    stand: { frames: 48, seconds: 1.6, speed: 0, stanceAt: standing },
    walk: striding(walk),
    run: striding({ ...run, left: bound, crouch: crouch + 0.15, bob: -0.16, lean: 0.13 }),
    reverse: striding({ ...walk, ...reverse, lean: -0.04 }),
    turn: striding({ ...walk, ...turn, left: { ...pace, height: 0.7 }, bob: 0.05 }),
    limpl: striding({ ...limp, left: lame, right: sound, list: 1 }),
    limpr: striding({ ...limp, left: sound, right: lame, list: -1 }),
    fall: { frames: 40, seconds: 4 / 3, speed: 0, stanceAt: falling },
  };
}

function writeClips(mech: string): void {
  const folder = new URL(`${mech}/`, MECHS);
  const open = (file: string): NotationReader =>
    new NotationReader(readFileSync(new URL(file, folder), 'utf8'), file);
  const skeleton = readSkeleton(open(`${mech}.skl`), readZones(open(`${mech}.mod`)));
  for (const [name, clip] of Object.entries(choreograph(open(`${mech}.gait`).get('gait')))) {
    writeFileSync(new URL(`${mech}-${name}.ani`, folder), spellClip(clip, skeleton, `${mech}.skl`));
  }
  console.log(`Wrote the ${mech}'s clips`);
}

const named = process.argv.slice(2);
const folders = readdirSync(MECHS, { withFileTypes: true }).filter((entry) => entry.isDirectory());
(named.length > 0 ? named : folders.map(({ name }) => name)).forEach(writeClips);
