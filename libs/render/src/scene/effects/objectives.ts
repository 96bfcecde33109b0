// The hill and the beacon, as lights in the colour of whoever has them.
import { itemAt } from '@podbay/formats';
import { ahead, objectiveOf, toSeconds, type Objective, type Point, type World } from '@podbay/sim';
import { Vector3, type Color } from 'three';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { WHITE } from './particles';
import { path } from './path';

const UNHELD_COLOR = '#ffd98a';
const SHAFT_METRES = 260;
const FENCE = { posts: 28, metres: 5 };
const RIPPLE_SECONDS = 2;
const BEACON_HOVER_METRES = 5;
const HOOPS = 3;
const UP: Point = { x: 0, y: 1, z: 0 };

const axis = new Vector3();

export function drawObjectives(
  brush: Brush,
  world: World,
  tick: number,
  insideSeat: number | undefined,
): void {
  const { seats } = world.mission;
  const objective = objectiveOf(world, null, tick);
  if (!objective) return;
  const seconds = toSeconds(tick);
  const holder = objective.holder === null ? null : itemAt(seats, objective.holder);
  const isFlashing = objective.contested && (brush.flashes === 0 || seconds % 0.5 < 0.25);
  const color = colorOf(isFlashing ? '#ffffff' : (holder?.color ?? UNHELD_COLOR));
  const ripple = (seconds / RIPPLE_SECONDS) % 1;
  brush.ring(objective, objective.radius * (0.2 + 0.8 * ripple), color, 0.5 * (1 - ripple));

  if (objective.kind === 'hill') drawHill(brush, world, objective, color, ripple);
  else if (!holder || holder.index !== insideSeat) {
    const height = (holder?.blueprint.body.height ?? 0) + BEACON_HOVER_METRES;
    drawBeacon(brush, above(objective, height + 0.5 * Math.sin(2.5 * seconds)), color, seconds);
  }
}

/** A fence of light marks the circle that a mech has to stand in, and hoops climb the shaft over it. */
function drawHill(
  brush: Brush,
  { mission }: World,
  hill: Objective,
  color: Color,
  ripple: number,
): void {
  const feet = Array.from({ length: FENCE.posts + 1 }, (_, post): Point => {
    const { x, z } = ahead(hill, (2 * Math.PI * post) / FENCE.posts, hill.radius);
    return { x, y: mission.ground.floorAt({ x, z }, hill.y) + 0.6, z };
  });
  path.clear();
  for (const foot of feet) path.add(foot, 0.45, 0.9);
  brush.ribbon('arc', path, color);
  feet.slice(1).forEach((foot, post) => {
    // A wave runs round the fence.
    const wave = 1 - ((ripple + (4 * post) / FENCE.posts) % 1);
    path
      .clear()
      .add(foot, 0.4, 1)
      .add(above(foot, FENCE.metres * (1 + wave)), 0.1, 0.2);
    brush.ribbon('arc', path, color);
  });
  for (let hoop = 0; hoop < HOOPS; hoop++) {
    const climbed = (hoop + ripple) / HOOPS;
    const strength = Math.min(1, 8 * climbed, 2 * (1 - climbed));
    path.hoop(above(hill, 16 + 34 * climbed), UP, 13 - 7.5 * climbed, 0.5, strength);
    brush.ribbon('arc', path, color);
  }
  drawShaft(brush, above(hill, 16), color);
}

/** A star in two tumbling hoops. */
function drawBeacon(brush: Brush, at: Point, color: Color, seconds: number): void {
  drawShaft(brush, at, color);
  brush.glow(at, 6, color, 0.8);
  brush.star(at, 4.5, WHITE, 1, 0.6 * seconds);
  for (let hoop = 1; hoop <= 2; hoop++) {
    axis.setFromSphericalCoords(1, 0.55 * hoop, (3.5 - 3 * hoop) * 2 * seconds);
    brush.ribbon('arc', path.hoop(at, axis, 2.2 + 0.9 * hoop, 0.32, 1), color);
  }
}

function drawShaft(brush: Brush, foot: Point, color: Color): void {
  path.clear().add(foot, 0.3, 0.8).add(above(foot, 10), 1.3, 0.75, 1);
  brush.ribbon('arc', path.add(above(foot, SHAFT_METRES), 1.8, 0.15, 20), color);
}

function above({ x, y, z }: Point, metres: number): Point {
  return { x, y: y + metres, z };
}
