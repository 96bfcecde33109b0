// Guesses a mech's update from its last: the rates first, and then where they have brought it.
import type { Row } from '../layouts';
import { TICKS_PER_SECOND } from '../packets';
import { columnsOf, otherColumns, stepsIn, valueIn, type Column } from './columns';
import type { Draft } from './draft';
import { Lever } from './lever';

const RATES = columnsOf(
  'motion',
  'targetSpeed',
  'speed',
  'climbRate',
  'turnRate',
  'twistRate',
  'elevationRate',
  'strideRate',
);
export const POSE = columnsOf('motion', 'x', 'y', 'z', 'heading', 'twist', 'elevation', 'stride');
const OTHERS = otherColumns('motion', RATES, POSE);
const { acceleration } = columnsOf('motion', 'acceleration');
const TURN = 2 * Math.PI;

/** One seat's. */
export class MotionModel {
  private readonly throttle = new Lever(RATES.targetSpeed);
  private readonly climb = new Lever(RATES.climbRate);
  private readonly turn = new Lever(RATES.turnRate);
  private readonly twist = new Lever(RATES.twistRate);
  private readonly elevation = new Lever(RATES.elevationRate);

  code(draft: Draft): void {
    const { row, before } = draft;
    const seconds = draft.ticksSince(before) / TICKS_PER_SECOND;
    draft.like(OTHERS, before);

    const throttled = this.throttle.code(draft);
    codeSpeed(draft, seconds, throttled);
    const gained = changeOf(draft, RATES.speed);
    draft.near(RATES.strideRate, stepsIn(before, RATES.strideRate), gained);
    this.climb.code(draft);
    // A mech turns tighter as it slows, and a torso that is on a target turns against the legs.
    const turned = this.turn.code(draft, -gained * Math.sign(stepsIn(before, RATES.turnRate)));
    this.twist.code(draft, -turned);
    this.elevation.code(draft);

    integrate(draft, POSE.heading, RATES.turnRate, seconds, TURN);
    integrate(draft, POSE.twist, RATES.twistRate, seconds);
    integrate(draft, POSE.elevation, RATES.elevationRate, seconds);
    integrate(draft, POSE.stride, RATES.strideRate, seconds, 1);
    integrate(draft, POSE.y, RATES.climbRate, seconds);
    codePlace(draft, seconds, meanOf(before, row, RATES.speed) * seconds);
  }
}

function codeSpeed(draft: Draft, seconds: number, throttled: number): void {
  const { row, before } = draft;
  const { speed, targetSpeed } = RATES;
  const reach = valueIn(before, acceleration) * seconds * speed.stepsPerUnit;
  const from = stepsIn(before, speed);
  const reckoned = from + Math.max(-reach, Math.min(reach, stepsIn(before, targetSpeed) - from));
  const target = stepsIn(row, targetSpeed);
  if (throttled !== 0 && draft.is(speed, 0, target)) return;
  draft.near(speed, reckoned, throttled && target - reckoned);
}

/** The new rate has held for the last tick at least, and the hint is how much more it may have done. */
function integrate(draft: Draft, column: Column, rate: Column, seconds: number, lap = 0): void {
  const { before } = draft;
  const change = changeOf(draft, rate) / rate.stepsPerUnit;
  const tick = 1 / TICKS_PER_SECOND;
  let guess = valueIn(before, column) + valueIn(before, rate) * seconds + change * tick;
  if (lap === TURN) guess = wrap(guess);
  else if (lap > 0) guess -= Math.floor(guess);
  const more = (change * (seconds - tick)) / 2;
  draft.near(column, guess * column.stepsPerUnit, more * column.stepsPerUnit);
}

/** Along the chord of the arc between the two headings. */
function codePlace(draft: Draft, seconds: number, metres: number): void {
  const { row, before } = draft;
  const from = valueIn(before, POSE.heading);
  const halfTurn = wrap(valueIn(row, POSE.heading) - from) / 2;
  const chord = metres * (1 - (halfTurn * halfTurn) / 6) * POSE.x.stepsPerUnit;
  const doubt = Math.abs(changeOf(draft, RATES.speed)) * seconds + 4 * seconds;
  const heading = from + halfTurn;
  const missed = draft.near(POSE.x, stepsIn(before, POSE.x) - sine(heading) * chord, doubt);
  const z = stepsIn(before, POSE.z) - sine(heading + TURN / 4) * chord;
  draft.near(POSE.z, z, doubt + Math.abs(missed));
}

function changeOf({ row, before }: Draft, column: Column): number {
  return stepsIn(row, column) - stepsIn(before, column);
}

function meanOf(a: Row, b: Row, column: Column): number {
  return (valueIn(a, column) + valueIn(b, column)) / 2;
}

function wrap(radians: number): number {
  return radians - TURN * Math.round(radians / TURN);
}

/** Engines differ in the last bit of `Math.sin`, and a guess must be the same in all of them. */
function sine(radians: number): number {
  const wrapped = wrap(radians);
  const x = Math.abs(wrapped) > TURN / 4 ? (Math.sign(wrapped) * TURN) / 2 - wrapped : wrapped;
  const square = x * x;
  return x * (1 - (square / 6) * (1 - (square / 20) * (1 - square / 42)));
}
