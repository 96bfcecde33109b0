// The sparks that spit from a stump, and the fire on a limb that has come off.
import { lerp, type Point } from '@podbay/sim';
import { Vector3 } from 'three';
import type { Brush } from '../effects/brush';
import { drawDamageSmoke, SMOKING_LEVEL } from '../effects/trails';
import { colorOf } from '../shading/color';
import { AT_REST } from './rig';

const SPARKS = 7;
const SPARK_SECONDS = 0.6;
const SPARK_SPEED = 8;
const SPARK_TAIL_SECONDS = 0.06;
const LIMB_SMOKES_SECONDS = 14;

const [head, tail] = [new Vector3(), new Vector3()];

/** From -1 to 1. */
function hash(seed: number): number {
  return (Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

export function drawStumpSparks(brush: Brush, stump: Point, seconds: number): void {
  const arc = Math.max(0, hash(Math.floor(seconds * 14)));
  brush.glow(stump, 1.2 + 1.4 * arc, colorOf('#9cd4ff'), arc);
  for (let spark = 0; spark < SPARKS; spark++) {
    const lives = seconds / SPARK_SECONDS + spark / SPARKS;
    const [seed, spent] = [Math.floor(lives) * SPARKS + spark, lives % 1];
    const age = spent * SPARK_SECONDS;
    fly(head, stump, seed, age);
    fly(tail, stump, seed, Math.max(0, age - SPARK_TAIL_SECONDS));
    brush.streak(tail, head, 0.09, colorOf('#ffd27a'), 1.4 * (1 - spent));
  }
}

function fly(spark: Vector3, from: Point, seed: number, seconds: number): void {
  spark.set(hash(seed), 0.4 + 0.5 * hash(seed + 0.3) - 1.6 * seconds, hash(seed + 0.6));
  spark.multiplyScalar(SPARK_SPEED * seconds).add(from);
}

/** `seconds` after it came off. */
export function drawLimbFire(brush: Brush, limb: Point, seconds: number, seed: number): void {
  const level = lerp(1, SMOKING_LEVEL, seconds / LIMB_SMOKES_SECONDS);
  drawDamageSmoke(brush, limb, AT_REST, level, seconds + seed);
}
