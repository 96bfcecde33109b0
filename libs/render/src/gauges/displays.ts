// The instruments in the canopy's frame: where each lies, and what it depends on.
import { DEGREE, distance } from '@podbay/sim';
import { grown, type Rect, type Size } from '../overlay/paint';
import { glassOf, hasHeat, heatGlassOf } from './canopy';
import { isBlinkOn, numberOf, type CockpitState, type Display } from './cockpit';
import { ownDamage, targetDamage, targetOf } from './damage';
import { heat } from './heat';
import { speedometer, twistDial } from './piloting';
import { radar } from './radar';
import { weaponsOf } from './systems';
import { alarm } from './warnings';
import { weapons } from './weapons';

/** What sits on the radar's rim reaches past the glass. */
const BEZEL = 4;
const DIALS_HEIGHT = 57;

function inSill({ width, height }: Size, left: number, right: number): Rect {
  return {
    x: width / 2 + left,
    y: height - DIALS_HEIGHT,
    width: right - left,
    height: DIALS_HEIGHT,
  };
}

const DISPLAYS: readonly Display[] = [
  {
    bounds: (size) => grown(glassOf(size, 0), BEZEL),
    reading: ({ tick }) => tick,
    gauges: [radar],
  },
  {
    bounds: (size) => grown(glassOf(size, 1), BEZEL),
    reading: ({ world, seat, attributes, tick }) => [
      world.zonesOf(seat.index),
      attributes['MechTech.faults'],
      attributes['MechTech.alarm'] === true && isBlinkOn(tick),
    ],
    gauges: [ownDamage, alarm],
  },
  {
    bounds: (size) => grown(glassOf(size, 2), BEZEL),
    reading: (state) => {
      const target = targetOf(state);
      return (
        target && [
          target.seat,
          state.world.zonesOf(target.seat),
          Math.round(distance(state.pose, target)),
        ]
      );
    },
    gauges: [targetDamage],
  },
  {
    bounds: (size) => grown(glassOf(size, 3), BEZEL),
    reading: ({ seat, attributes }) => weaponsOf(seat.blueprint, attributes),
    gauges: [weapons],
  },
  {
    bounds: (size) => inSill(size, -150, 20),
    reading: ({ pose }) => pose.speed,
    gauges: [speedometer],
  },
  {
    bounds: (size) => inSill(size, 24, 200),
    reading: (state) => [
      Math.round(state.pose.twist / DEGREE),
      numberOf(state, 'Torso.twistLimit'),
      state.attributes['Torso.atLimit'],
    ],
    gauges: [twistDial],
  },
];

const WITH_HEAT: readonly Display[] = [
  ...DISPLAYS,
  {
    bounds: (size) => grown(heatGlassOf(size), BEZEL),
    reading: ({ tick }) => tick,
    gauges: [heat],
  },
];

export function displaysOf(state: CockpitState): readonly Display[] {
  return hasHeat(state) ? WITH_HEAT : DISPLAYS;
}
