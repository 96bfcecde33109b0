// Draws all the figures whose models share a geometry: their bodies, and then their shadows.
import { BufferAttribute, BufferGeometry, type Vector3 } from 'three';
import { Batch } from '../batch';
import { ORDER } from '../shading/air';
import { Picks, Sieve } from '../shading/sieve';
import type { Figure } from './figure';
import type { Footing } from './footing';
import type { Skins } from './skin';

const SHADOW_ORDER = (ORDER.solid + ORDER.sprites) / 2;

export class Troop {
  readonly meshes: readonly Batch[];
  private readonly bodies: Batch;
  private readonly sketches: Batch;
  private readonly shadows: Record<Footing, Batch>;
  private readonly picks: Picks;
  /** Made for the first sketch, which a machine with a GPU may never draw. */
  private sieve: Sieve | undefined;

  /** It is never given more than `maxTriangles` in a frame. */
  constructor(geometry: BufferGeometry, { body, shadows }: Skins, maxTriangles: number) {
    const sketched = Object.assign(new BufferGeometry(), { attributes: geometry.attributes });
    const corners = new Uint32Array(3 * maxTriangles);
    this.picks = new Picks(sketched.setIndex(new BufferAttribute(corners, 1)));
    this.bodies = new Batch(geometry, body, ORDER.solid);
    this.sketches = new Batch(sketched, body, ORDER.solid);
    this.shadows = {
      plain: new Batch(geometry, shadows.plain, SHADOW_ORDER),
      solid: new Batch(geometry, shadows.solid, SHADOW_ORDER),
    };
    this.meshes = [this.bodies, this.sketches, this.shadows.plain, this.shadows.solid];
  }

  begin(): void {
    for (const mesh of this.meshes) mesh.empty();
  }

  draw({ model, level, floats, castsShadow, footing }: Figure): void {
    this.bodies.include(level, floats);
    if (castsShadow) this.shadows[footing].include(model.far, floats);
  }

  /** In place of `draw`, at the least detail. */
  sketch(figure: Figure, eye: Vector3): void {
    const { picks } = this;
    const { geometry } = this.bodies;
    this.sieve ??= new Sieve(geometry, new Picks(geometry).index.array);
    const start = picks.count;
    figure.sketch.pick(figure, eye, this.sieve, picks);
    this.sketches.include({ start, count: picks.count - start }, figure.floats);
  }

  end(): void {
    this.picks.flush();
  }
}
