// One mission's scene. It owns all that it puts on the GPU.
import { shotsAt, toSeconds, type Mission, type Seat, type World } from '@podbay/sim';
import { Mesh, Scene, type Material, type PerspectiveCamera, type Vector3 } from 'three';
import { drawDeath } from './effects/death';
import { drawExplosion, explosionsIn } from './effects/explosions';
import { drawFlight } from './effects/flights';
import { drawObjectives } from './effects/objectives';
import { drawPrecipitation } from './effects/precipitation';
import { drawSearchlight, drawVapour } from './effects/signals';
import { Sprites } from './effects/sprites';
import type { Lamp } from './geometry/shape-facets';
import { Fixtures } from './land/fixtures';
import { buildLand } from './land/land';
import { buildSky } from './land/sky';
import { Actor } from './mech/actor';
import { buildLivery, type Livery } from './mech/livery';
import { Muzzles } from './muzzles';
import type { Air } from './shading/air';
import { climateOf } from './shading/climate';
import { createGrain } from './shading/grain';

export interface Viewpoint {
  camera: PerspectiveCamera;
  heightPixels: number;
  insideSeat: number | undefined;
}

/** A lamp lights the plain when it is within this many of its radii of it. */
const POOL_RADII = 4;

export class Diorama {
  readonly scene = new Scene();
  readonly air: Air;
  private readonly sprites: Sprites;
  private readonly actors: readonly Actor[];
  private readonly muzzles: Muzzles;
  private readonly fixtures: Fixtures;
  private readonly lamps: readonly (Lamp & { pool: Vector3 | null })[];

  constructor(mission: Mission, anisotropy: number) {
    const { egg, ground, seats } = mission;
    this.air = { climate: climateOf(egg), grain: createGrain(anisotropy) };
    this.sprites = new Sprites(this.air.climate);

    const liveries = new Map<string, Livery>();
    const liveryOf = (seat: Seat): Livery => {
      const key = [seat.blueprint.name, seat.color, seat.badge, seat.patch].join();
      const livery = liveries.get(key) ?? buildLivery(seat);
      liveries.set(key, livery);
      return livery;
    };
    this.actors = seats.map((seat) => new Actor(seat, liveryOf(seat), this.air));
    this.muzzles = new Muzzles(seats);

    const { meshes, lamps } = buildLand(mission, this.air);
    this.fixtures = new Fixtures(mission, this.air);
    this.lamps = lamps.map((lamp) => {
      const { point, radius } = lamp;
      const lightsPlain = point.y < POOL_RADII * radius && ground.floorAt(point, point.y) === 0;
      return { ...lamp, pool: lightsPlain ? point.clone().setY(0) : null };
    });
    const figures = this.actors.map(({ group }) => group);
    this.scene.add(
      buildSky(this.air),
      ...meshes,
      ...this.fixtures.meshes,
      ...figures,
      this.sprites.mesh,
    );
  }

  /** Sets everything as it is at one instant. Nothing of an earlier arrangement is left. */
  arrange(world: World, tick: number, { camera, heightPixels, insideSeat }: Viewpoint): void {
    const brush = this.sprites;
    this.fixtures.arrange(world, tick);
    brush.paint(camera, heightPixels, () => {
      this.drawLamps();
      drawObjectives(brush, world, tick, insideSeat);
      for (const actor of this.actors) actor.draw({ world, tick, insideSeat, brush });
      this.drawSignals(world, tick, insideSeat);
      for (const shot of shotsAt(world, tick)) {
        drawFlight(brush, shot, tick, this.muzzles.offsetOf(world, shot, tick));
      }
      for (const explosion of explosionsIn(world)) drawExplosion(brush, explosion, tick);
      for (const event of world.events) if (event.kind === 'kill') drawDeath(brush, event, tick);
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
      if (signals?.venting) drawVapour(this.sprites, mech, tick);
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
