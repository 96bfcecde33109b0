// Searchlights: the light that each casts, and the glare and shaft that give its owner away.
import { aimedRay, along, DEGREE, viewOf, type Presence, type Ray } from '@podbay/sim';
import { ConeGeometry, InstancedMesh, Matrix4, Quaternion, Vector3 } from 'three';
import type { Moment } from '../moment';
import { materialIn, ORDER, type Air } from '../shading/air';
import { colorOf } from '../shading/color';
import type { Light } from '../shading/lights';
import { GLOWING } from './billboards';

const COLOR = '#fff0cc';
const DIP_RADIANS = 2 * DEGREE;
const CONE_RADIANS = 15 * DEGREE;
/** Nothing shades a beam, so one seen from aside is kept short of most walls behind the first. */
const REACH_METRES = { own: 680, other: 300 };
const SHAFT = { metres: 150, radians: 6.5 * DEGREE, fromDetail: 0.2 };
const BACK = new Vector3(0, 0, 1);

const [frame, turn] = [new Matrix4(), new Quaternion()];
const [lamp, axis, size] = [new Vector3(), new Vector3(), new Vector3()];

export class Searchlights {
  readonly shafts: InstancedMesh;

  constructor(
    seats: number,
    private readonly air: Air,
  ) {
    // From its tip at the origin to a radius of 1 at Z = 1.
    const cone = new ConeGeometry(1, 1, 14, 1, true).translate(0, -0.5, 0).rotateX(-Math.PI / 2);
    const material = materialIn(air, {
      ...GLOWING,
      uniforms: { color: { value: colorOf(COLOR) } },
      vertexShader: /* glsl */ `
        varying vec4 vShaft;
        varying vec2 vRim;

        void main() {
          vec3 point = (instanceMatrix * vec4(position, 1.0)).xyz;
          vec3 away = point - eye;
          // Thick air shows it more, until it hides it.
          float clearness = 1.0 - hazeOver(0.62 * length(away) / visibility);
          float strength = darkness * darkness * (0.42 - 0.2 * clarity) * clearness * (1.0 - thermal);
          vShaft = vec4(away, strength);
          vec3 facing = normalize(mat3(instanceMatrix) * vec3(normal.xy, 0.0));
          vec3 sideways = cross(normalize(instanceMatrix[2].xyz), normalize(away));
          vRim = vec2(dot(facing, sideways) / max(length(sideways), 0.05), 1.0 - position.z);
          gl_Position = projection * (view * vec4(point, 1.0));
        }
      `,
      fragmentShader: /* glsl */ `
        uniform vec3 color;
        varying vec4 vShaft;
        varying vec2 vRim;

        void main() {
          float thickness = max(1.0 - vRim.x * vRim.x, 0.0);
          float shy = min(dot(vShaft.xyz, vShaft.xyz) / 900.0, 1.0);
          gl_FragColor = vec4(color * (vShaft.w * thickness * vRim.y * vRim.y * shy), 0.0);
        }
      `,
    });
    this.shafts = new InstancedMesh(cone, material, seats);
    Object.assign(this.shafts, { renderOrder: ORDER.ambience, frustumCulled: false });
  }

  /** Draws those that are on, and returns their light. From inside, only what it lights is seen. */
  draw(moment: Moment): Light[] {
    const { world, tick, insideSeat } = moment;
    const lit = world
      .mechsAt(tick)
      .filter(({ seat }) => world.latest('signals', seat.index)?.searchlight);
    this.shafts.count = 0;
    const lights = lit.map((mech): Light => {
      const beam = beamOf(mech);
      const isOwn = mech.seat.index === insideSeat;
      if (!isOwn) this.giveAway(beam, moment);
      return {
        at: beam.origin,
        isOwn,
        metres: isOwn ? REACH_METRES.own : REACH_METRES.other,
        color: colorOf(COLOR),
        strength: 1.05 * this.air.climate.darkness ** 2,
        cone: { axis: beam.direction, radians: CONE_RADIANS },
      };
    });
    this.shafts.visible = this.shafts.count > 0;
    this.shafts.instanceMatrix.needsUpdate = this.shafts.visible;
    return lights;
  }

  private giveAway(beam: Ray, { world, brush, camera, detail }: Moment): void {
    const { darkness } = this.air.climate;
    lamp.copy(beam.origin);
    axis.copy(beam.direction);
    const facing = Math.max(0, size.subVectors(camera.position, lamp).normalize().dot(axis));
    const glare = darkness * (0.25 + 0.75 * facing ** 6);
    const radius = Math.max(1.6 + 5 * glare, (3 + 12 * glare) * brush.metresPerPixel(lamp));
    brush.glow(lamp, radius, colorOf(COLOR), 1);
    if (detail < SHAFT.fromDetail) return;

    const metres = Math.max(1, world.mission.ground.cast(beam, SHAFT.metres));
    const width = metres * Math.tan(SHAFT.radians);
    frame.compose(lamp, turn.setFromUnitVectors(BACK, axis), size.set(width, width, metres));
    this.shafts.setMatrixAt(this.shafts.count++, frame);
  }
}

/** It starts clear of the hull, which it would otherwise light from within. */
function beamOf({ pose, seat: { blueprint } }: Presence): Ray {
  const { eye, yaw, pitch } = viewOf(blueprint, { ...pose, look: 'forward' });
  const ray = aimedRay(eye, yaw, pitch - DIP_RADIANS);
  return { ...ray, origin: along(ray, 1.5) };
}
