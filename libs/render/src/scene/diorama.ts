// One mission's scene. It owns all that it puts on the GPU.
import { toSeconds, type Mission, type World } from '@podbay/sim';
import { Mesh, Scene, type Material, type Vector3 } from 'three';
import { Battle } from './effects/battle';
import { drawPrecipitation } from './effects/precipitation';
import { drawSearchlight } from './effects/signals';
import { Sprites } from './effects/sprites';
import type { Lamp } from './geometry/shape-facets';
import { Fixtures } from './land/fixtures';
import { buildLand } from './land/land';
import { buildSky } from './land/sky';
import { Cast } from './mech/cast';
import type { Viewpoint } from './moment';
import { Air } from './shading/air';

/** A lamp lights the plain when it is within this many of its radii of it. */
const POOL_RADII = 4;

export class Diorama {
  readonly scene = new Scene();
  readonly air: Air;
  private readonly sprites: Sprites;
  private readonly cast: Cast;
  private readonly battle: Battle;
  private readonly fixtures: Fixtures;
  private readonly lamps: readonly (Lamp & { pool: Vector3 | null })[];

  constructor(mission: Mission, anisotropy: number) {
    const { ground, seats } = mission;
    this.air = new Air(mission, anisotropy);
    this.sprites = new Sprites(this.air.climate);

    this.cast = new Cast(seats, this.air);
    this.battle = new Battle(mission);

    const { meshes, lamps } = buildLand(mission, this.air);
    this.fixtures = new Fixtures(mission, this.air);
    this.lamps = lamps.map((lamp) => {
      const { point, radius } = lamp;
      const lightsPlain = point.y < POOL_RADII * radius && ground.floorAt(point, point.y) === 0;
      return { ...lamp, pool: lightsPlain ? point.clone().setY(0) : null };
    });
    this.scene.add(
      buildSky(this.air),
      ...meshes,
      ...this.fixtures.meshes,
      this.cast.group,
      this.sprites.mesh,
    );
  }

  /** Sets everything as it is at one instant. Nothing of an earlier arrangement is left. */
  arrange(world: World, tick: number, viewpoint: Viewpoint): void {
    const { camera, heightPixels, insideSeat } = viewpoint;
    const brush = this.sprites;
    const moment = { world, tick, brush, ...viewpoint };
    this.air.arrange(moment);
    this.fixtures.arrange(world, tick);
    brush.paint(camera, heightPixels, () => {
      this.drawLamps();
      this.cast.draw(moment);
      this.battle.draw(moment);
      this.drawSignals(world, tick, insideSeat);
      drawPrecipitation(brush, this.air.climate, camera.position, toSeconds(tick));
    });
  }

  dispose(): void {
    this.air.grain.dispose();
    this.fixtures.dispose();
    this.scene.traverse((object) => {
      if (!(object instanceof Mesh)) return;
      const { geometry, material } = object as Mesh<Mesh['geometry'], Material>;
      geometry.dispose();
      material.dispose();
    });
  }

  private drawSignals(world: World, tick: number, insideSeat: number | undefined): void {
    const [{ ground }, { darkness }] = [world.mission, this.air.climate];
    for (const mech of world.mechsAt(tick)) {
      const signals = world.latest('signals', mech.seat.index);
      const isInside = mech.seat.index === insideSeat;
      if (signals?.searchlight) drawSearchlight(this.sprites, mech, { ground, darkness, isInside });
    }
  }

  private drawLamps(): void {
    const { darkness } = this.air.climate;
    if (darkness === 0) return;
    for (const { point, radius, color, pool } of this.lamps) {
      this.sprites.glow(point, radius, color, 0.9 * darkness);
      if (pool) this.sprites.pool(pool, POOL_RADII * radius, color, 0.35 * darkness ** 2);
    }
  }
}
