// Draws all the figures whose models share a geometry: their bodies, and then their shadows.
import { itemAt } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { BufferAttribute, BufferGeometry, type Vector3 } from 'three';
import { Batch } from '../batch';
import { ORDER } from '../shading/air';
import { Picks } from '../shading/sieve';
import type { Figure } from './figure';
import type { Footing } from './footing';
import type { Model } from './model';
import type { Skins } from './skin';

const SHADOW_ORDER = (ORDER.solid + ORDER.sprites) / 2;
/** Half of a sketch faces away, so this is room for a pilot's mech and some three wrecks. */
const WHOLE_SKETCHES_EACH = 2;

export class Troop {
  readonly meshes: readonly Batch[];
  private readonly bodies: Batch;
  private readonly sketches: Batch;
  private readonly shadows: Record<Footing, Batch>;
  private readonly picks: Picks;

  constructor(models: readonly Model[], { body, shadows }: Skins, seats: readonly Seat[]) {
    const { geometry } = itemAt(models, 0);
    const flown = seats.flatMap(({ blueprint }) =>
      models.filter(({ vehicle }) => vehicle.name === blueprint.name),
    );
    const sketched = Object.assign(new BufferGeometry(), { attributes: geometry.attributes });
    const farCorners = flown.reduce((sum, { far }) => sum + far.count, 0);
    const corners = new Uint32Array(WHOLE_SKETCHES_EACH * farCorners);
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

  /** In place of `draw`, at the least detail. One for which there may be no room is left out. */
  sketch(figure: Figure, eye: Vector3): void {
    const { picks } = this;
    const start = picks.count;
    if (start + figure.model.far.count > picks.index.count) return;
    figure.sketch.pick(figure, eye, picks);
    this.sketches.include({ start, count: picks.count - start }, figure.floats);
  }

  end(): void {
    this.picks.flush();
  }
}
