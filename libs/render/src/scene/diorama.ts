// One mission's scene. It owns all that it puts on the GPU.
import type { Mission, World } from '@podbay/sim';
import { InstancedMesh, Mesh, Scene, type Material } from 'three';
import { Ambience } from './ambience/ambience';
import { Battle } from './effects/battle';
import { Sprites } from './effects/sprites';
import { Fixtures } from './land/fixtures';
import { Land } from './land/land';
import { buildSky } from './land/sky';
import { aurora, cloudDeck } from './land/sky-veils';
import { Cast } from './mech/cast';
import type { Viewpoint } from './moment';
import { Air } from './shading/air';
import { chooseShaders, isCoarse } from './shading/coarse';

/** Below this much detail the sky has no veils, which cost a second pass over it. */
const VEILS_DETAIL = 0.2;

export class Diorama {
  readonly scene = new Scene();
  readonly air: Air;
  private readonly sprites: Sprites;
  private readonly cast: Cast;
  private readonly battle: Battle;
  private readonly land: Land;
  private readonly fixtures: Fixtures;
  private readonly ambience: Ambience;
  private readonly veils: readonly Mesh[];
  /** Until then every shader is in its fine form, and none needs looking at. */
  private hasBeenCoarse = false;

  constructor(mission: Mission, anisotropy: number) {
    this.air = new Air(mission, anisotropy);
    this.sprites = new Sprites(this.air, mission.effects);
    this.cast = new Cast(mission.seats, this.air);
    this.battle = new Battle(mission);
    this.land = new Land(mission, this.air);
    this.fixtures = new Fixtures(mission, this.air);
    this.ambience = new Ambience(mission, this.land.lamps, this.air);
    this.veils = [aurora(this.air), cloudDeck(this.air)];
    const setting = [this.veils, this.land.meshes, this.fixtures.meshes, this.ambience.meshes]
      .flat()
      // An empty one would still have its shaders compiled.
      .filter(({ geometry }) => geometry.getAttribute('position').count > 0);
    this.scene.add(buildSky(this.air), ...setting, this.cast.group, this.sprites.mesh);
    // What moves is placed by its shaders.
    this.scene.updateMatrixWorld();
    this.scene.matrixWorldAutoUpdate = false;
  }

  /** Sets everything as it is at one instant. Nothing of an earlier arrangement is left. */
  arrange(world: World, tick: number, viewpoint: Viewpoint): void {
    const { camera, heightPixels, detail } = viewpoint;
    const brush = this.sprites;
    const moment = { world, tick, brush, ...viewpoint };
    this.air.arrange(moment);
    this.land.arrange(moment);
    this.fixtures.arrange(moment);
    for (const veil of this.veils) veil.visible = detail >= VEILS_DETAIL;
    brush.paint(camera, heightPixels, () => {
      brush.prime(moment);
      this.ambience.draw(moment);
      this.cast.draw(moment);
      this.battle.draw(moment);
    });
    this.hasBeenCoarse ||= isCoarse(viewpoint);
    if (this.hasBeenCoarse) chooseShaders(this.scene, viewpoint, this.air.lights.hasOwnBeam);
  }

  dispose(): void {
    this.air.dispose();
    this.scene.traverse((object) => {
      if (object instanceof InstancedMesh) object.dispose();
      if (!(object instanceof Mesh)) return;
      const { geometry, material } = object as Mesh<Mesh['geometry'], Material>;
      geometry.dispose();
      material.dispose();
    });
  }
}
