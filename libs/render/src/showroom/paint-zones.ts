// Draws the solids that shots strike over a mech, and puts one of its zones in a pool of light.
import { add, turned, type Blueprint, type Pose } from '@podbay/sim';
import { Matrix4 } from 'three';
import type { Canvas } from '../camera-ship/paint-cameras';
import { COLORS, faded } from '../overlay/paint';
import type { Lens } from '../scene/lens';
import type { Labels } from './labels';
import { facesOf, outlinesOf, paintGlass, trace } from './paint-solids';

export interface ZoneView {
  blueprint: Blueprint;
  pose: Pose;
  lens: Lens;
  /** The one that is lit. */
  zone: number | null;
  showsSolids: boolean;
  /** Its smoke and its scorching are to be seen, so nothing is dimmed. */
  isDamaged: boolean;
}

export function paintZones(canvas: Canvas, labels: Labels<number>, view: ZoneView): void {
  const { blueprint, pose, lens, zone: lit, showsSolids, isDamaged } = view;
  const { brush, size, project } = canvas;
  const owner = new Matrix4().makeRotationY(pose.heading).setPosition(pose.x, pose.y, pose.z);
  const zones = blueprint.zones
    .map(({ title }, zone) => {
      const solids = blueprint.hitSolids.filter((solid) => solid.zone === zone);
      return { title, zone, solids };
    })
    .filter(({ zone }) => showsSolids || zone === lit)
    .map((each) => {
      const faces = each.solids.flatMap((solid) => facesOf(solid, owner));
      return { ...each, outlines: outlinesOf(faces, lens, project) };
    })
    .sort((a, b) => Number(b.zone === lit) - Number(a.zone === lit));

  const [first] = zones;
  if (first?.zone === lit && first.solids.length > 0 && !isDamaged) {
    brush.fillStyle = faded(COLORS.void, 0.55);
    brush.fillRect(0, 0, size.width, size.height);
    trace(canvas, first.outlines);
    brush.save();
    brush.clip();
    brush.clearRect(0, 0, size.width, size.height);
    brush.restore();
  }
  const colorOf = (zone: number): string => (zone === lit ? COLORS.amber : COLORS.cyan);
  for (const { zone, outlines } of zones.toReversed()) {
    paintGlass(canvas, outlines, colorOf(zone), zone === lit && !isDamaged ? 1 : 0.35);
  }
  labels.clear();
  for (const { title, zone, solids } of zones) {
    const [solid] = solids;
    if (!solid) continue;
    const [x, y, z] = solid.position;
    const spot = project(add(pose, turned({ x, y: y + solid.height / 2, z }, pose.heading)));
    if (spot) labels.paint(canvas, spot, title, colorOf(zone), zone);
  }
}
