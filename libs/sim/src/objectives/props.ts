// Crushable props: which of them a mech is touching, and which lie crushed.
import type { Packet, Prop, Vehicle } from '@podbay/formats';
import { BoxTree } from '../ground/box-tree';
import { shapeOf, type Shape } from '../ground/shape';
import type { Point } from '../maths';
import type { World } from '../world/world';

export class PropField {
  private readonly shapes: readonly Shape[];
  private readonly tree: BoxTree;

  constructor(props: readonly Prop[]) {
    this.shapes = props.map(({ name, position, size: [width, height, depth], yaw }) =>
      shapeOf({ name, shape: 'block', position, width, height, depth, yaw }),
    );
    this.tree = new BoxTree(this.shapes);
  }

  /** By their places in the map's list. */
  touchedBy(feet: Point, { radius, height }: Vehicle['body']): number[] {
    if (this.tree.around(feet.x, feet.z, radius).length === 0) return [];
    return this.tree
      .near(feet, radius)
      .filter(({ box }) => box.min.y < feet.y + height && box.max.y > feet.y)
      .filter((shape) => shape.nearest(feet).gap < radius)
      .map((shape) => this.shapes.indexOf(shape));
  }
}

/** When a prop was crushed and the heading that it fell along, or undefined while it stands. */
export function crushedOf(world: World, prop: number): Packet<'crushed'> | undefined {
  return world.latest('crushed', prop);
}
