// The hill and the beacon, as lights in the colour of whoever has them, and a target going down.
import { itemAt } from '@podbay/formats';
import {
  ahead,
  downedOf,
  objectiveOf,
  toSeconds,
  type Objective,
  type Point,
  type World,
} from '@podbay/sim';
import type { Color } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { drawBurst, type Particles } from './particles';

const UNHELD_COLOR = '#ffd98a';
const SHAFT_METRES = 260;
const FENCE = { posts: 28, metres: 5 };
const RIPPLE_SECONDS = 2;
const BEACON_HOVER_METRES = 4;
const CONFETTI: Particles = {
  stroke: 'spark',
  count: 26,
  seconds: 1.3,
  throwMetres: 18,
  climbMetres: -8,
  radii: [0.35, 0.15],
  colors: ['#ffffff', '#62dd94'],
  opacity: 1,
};

export function drawObjectives(
  brush: Brush,
  world: World,
  tick: number,
  insideSeat: number | undefined,
): void {
  const { seats, targets } = world.mission;
  targets.forEach(({ centre }, target) => {
    const downed = downedOf(world, target, tick);
    if (downed) drawBurst(brush, CONFETTI, centre, toSeconds(tick - downed.tick), target);
  });

  const objective = objectiveOf(world, null, tick);
  if (!objective) return;
  const seconds = toSeconds(tick);
  const holder = objective.holder === null ? null : itemAt(seats, objective.holder);
  const isFlashing = objective.contested && seconds % 0.5 < 0.25;
  const color = colorOf(isFlashing ? '#ffffff' : (holder?.color ?? UNHELD_COLOR));
  const ripple = (seconds / RIPPLE_SECONDS) % 1;
  brush.ring(objective, objective.radius * (0.2 + 0.8 * ripple), color, 0.5 * (1 - ripple));

  if (objective.kind === 'hill') drawHill(brush, world, objective, color);
  else if (!holder || holder.index !== insideSeat) {
    const height = (holder?.blueprint.body.height ?? 0) + BEACON_HOVER_METRES;
    drawBeacon(brush, above(objective, height + 0.5 * Math.sin(2.5 * seconds)), color);
  }
}

/** A fence of light marks the circle that a mech has to stand in. */
function drawHill(brush: Brush, { mission }: World, hill: Objective, color: Color): void {
  const postAt = (post: number): Point => {
    const spot = ahead(hill, (2 * Math.PI * post) / FENCE.posts, hill.radius);
    return { ...spot, y: mission.ground.floorAt(spot, hill.y) };
  };
  for (let post = 0; post < FENCE.posts; post++) {
    const foot = postAt(post);
    brush.streak(foot, above(foot, FENCE.metres), 0.25, color, 0.8);
    brush.streak(above(foot, 0.6), above(postAt(post + 1), 0.6), 0.35, color, 0.8);
    brush.glow(above(foot, FENCE.metres), 1.1, color, 0.9);
  }
  drawShaft(brush, above(hill, 16), color);
}

function drawBeacon(brush: Brush, at: Point, color: Color): void {
  drawShaft(brush, at, color);
  brush.glow(at, 3.2, color, 0.8);
  brush.flame(at, 1.1, colorOf('#ffffff'), 1, Math.PI / 4);
}

function drawShaft(brush: Brush, foot: Point, color: Color): void {
  const head = above(foot, SHAFT_METRES);
  brush.streak(foot, head, 1.8, color, 0.5);
  brush.streak(foot, head, 0.4, colorOf('#ffffff'), 0.7);
}

function above({ x, y, z }: Point, metres: number): Point {
  return { x, y: y + metres, z };
}
