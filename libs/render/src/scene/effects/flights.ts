// Shots in the air: tracers, slugs and missiles, and what they leave behind them.
import { itemAt } from '@podbay/formats';
import { distance, reckonFlight, toTicks, type Point, type Shot } from '@podbay/sim';
import { Vector3 } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';

/** A round that is drawn from its muzzle has joined the boresight by this far out. */
const BLEND_METRES = 90;
const NO_OFFSET: Point = { x: 0, y: 0, z: 0 };

interface Wake {
  stroke: 'streak' | 'wisp';
  /** How long it lasts, and how much of that is drawn as one piece. */
  ticks: number;
  pieceTicks: number;
  /** When new, and when nearly gone. */
  radii: readonly [number, number];
  opacity: number;
  /** Without one, it is the weapon's. */
  color?: string;
}

const TRACER: Wake = { stroke: 'streak', ticks: 5, pieceTicks: 1, radii: [0.55, 0.2], opacity: 1 };
const IONS: Wake = { stroke: 'streak', ticks: 30, pieceTicks: 2, radii: [0.4, 0.9], opacity: 0.6 };
const EXHAUST: Wake = { ...TRACER, ticks: 2, radii: [0.5, 0.25] };
const SMOKE: Wake = {
  stroke: 'wisp',
  ticks: toTicks(1.3),
  pieceTicks: 6,
  radii: [0.35, 1.3],
  opacity: 0.5,
  color: '#e4e0da',
};
const WAKES: Partial<Record<Shot['weapon']['family'], readonly Wake[]>> = {
  cannon: [TRACER],
  gauss: [IONS, { ...TRACER, ticks: 3, color: '#ffffff' }],
  missile: [SMOKE, EXHAUST],
};

const [from, to] = [new Vector3(), new Vector3()];

/** `muzzleOffset` leads from where the rules launched it to where it should be seen to leave. */
export function drawFlight(brush: Brush, shot: Shot, tick: number, muzzleOffset = NO_OFFSET): void {
  const { weapon, path, endedTick } = shot;
  const launch = itemAt(path, 0);
  const headTick = Math.min(tick, endedTick ?? tick);
  if (headTick < launch.tick) return;

  const place = (at: number, target: Vector3): Vector3 => {
    const flight = path.findLast((told) => told.tick <= at) ?? launch;
    target.copy(at === endedTick ? shot.position : reckonFlight(flight, at));
    const share = Math.max(0, 1 - distance(launch, target) / BLEND_METRES);
    return target.addScaledVector(muzzleOffset, share);
  };

  for (const { stroke, ticks, pieceTicks, radii, opacity, color } of WAKES[weapon.family] ?? []) {
    // Pieces start at set ticks, so that a trail hangs still in the air.
    const gone = Math.max(0, Math.ceil((tick - ticks - launch.tick) / pieceTicks));
    for (let at = launch.tick + gone * pieceTicks; at < headTick; at += pieceTicks) {
      const spent = (tick - at) / (ticks + 1);
      const radius = radii[0] + (radii[1] - radii[0]) * spent;
      place(at, from);
      place(Math.min(at + pieceTicks, headTick), to);
      brush[stroke](from, to, radius, colorOf(color ?? weapon.color), opacity * (1 - spent));
    }
  }
  if (tick > headTick) return;
  brush.glow(place(tick, to), 1.6, colorOf(weapon.color), 0.9);
  brush.glow(to, 0.6, colorOf('#ffffff'), 1);
}
