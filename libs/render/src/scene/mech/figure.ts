// One mech or wreck, in one draw call: each piece of its livery has its own frame and damage.
import { itemAt, type DamageLook, type Material, type Vehicle } from '@podbay/formats';
import { clamp, type Point } from '@podbay/sim';
import { Color, Matrix4, Mesh, Sphere, Vector2, Vector3, Vector4 } from 'three';
import { ARRIVAL_COLOR } from '../effects/arrival';
import { materialIn, ORDER, type Air } from '../shading/air';
import { colorOf } from '../shading/color';
import type { Livery } from './livery';

/** A mech fewer pixels tall than this is drawn without its details. */
const DETAILED_PIXELS = 55;

const VERTEX_SHADER = /* glsl */ `
  uniform mat4 frames[PIECES];
  uniform vec4 scorches[PIECES];
  uniform vec3 embers[PIECES];
  uniform vec3 feet, flash;
  uniform vec2 slope;
  uniform float height;
  attribute vec4 diffuse;
  attribute vec3 emissive;
  attribute float piece;
  varying vec3 vColor, vEmber, vSkin;
  varying vec4 vScorch;

  void main() {
    int index = int(piece);
    mat4 frame = frames[index];
    vec3 point = (frame * vec4(position, 1.0)).xyz;
    vec3 facing = mat3(frame) * normal;
    float up = (point.y - feet.y) / height;
    // The legs are sheared onto the slope, and the body stays level.
    point.y += dot(slope, point.xz - feet.xz) * clamp(1.1 - 2.2 * up, 0.0, 1.0);

    vec3 toEye = normalize(cameraPosition - point);
    float head = max(dot(facing, toEye), 0.0);
    // A fill from the eye and a rim of sky keep its colour and outline clear in any light.
    vec3 light = lightOn(facing) * (0.78 + 0.3 * min(up, 1.0)) + (0.14 + 0.2 * darkness) * head + flash;
    vec3 rim = (horizon + darkness * skylight) * 0.26 * fourth(1.0 - head);
    vec3 gleam = sunlight * 0.4 * fourth(fourth(max(dot(facing, normalize(toEye + sun)), 0.0)));
    vColor = diffuse.rgb * light + rim + gleam + emissive + 0.25 * flash;
    vScorch = vec4(scorches[index].rgb * light + 0.6 * rim + 0.3 * gleam, scorches[index].a);
    vEmber = embers[index];
    vSkin = vec3((position.xy + position.z * vec2(0.7, 0.55)) / 11.0 + piece * 0.37, point.y - feet.y);
    place(point);
  }
`;

const FRAGMENT_SHADER = /* glsl */ `
  uniform vec3 shimmerColor;
  uniform vec2 shimmer;
  varying vec3 vColor, vEmber, vSkin;
  varying vec4 vScorch;

  void main() {
    float blotch = texture2D(grain, vSkin.xy).g;
    float burnt = vScorch.a - blotch;
    vec3 color = mix(vColor * (0.9 + 0.2 * blotch), vScorch.rgb, smoothstep(-0.07, 0.04, burnt));
    color += vEmber * (1.0 - smoothstep(0.26, 0.38, blotch));
    float band = fract(vSkin.z * 0.35 - shimmer.y);
    color = mix(color, shimmerColor, min(shimmer.x * (0.2 + 1.4 * band * band), 0.9));
    gl_FragColor = vec4(mix(color, vHaze, haze()), 1.0);
  }
`;

export class Figure {
  readonly mesh: Mesh;
  /** Where each piece is in the world. */
  readonly frames: readonly Matrix4[];
  /** The rise of the ground under it, for each metre along X and Z. */
  readonly slope = new Vector2();
  /** Light that falls on it from a blast or a beam. */
  readonly flash = new Color(0, 0, 0);
  /** The strength of the bands that run up a newly arrived mech, and how far they have run. */
  readonly shimmer = new Vector2();
  private readonly feet = new Vector3();
  private readonly scorches: readonly Vector4[];
  private readonly embers: readonly Vector3[];
  private vertices = Infinity;

  constructor(
    private readonly vehicle: Vehicle,
    readonly livery: Livery,
    air: Air,
  ) {
    const { pieces } = vehicle.art;
    this.frames = pieces.map(() => new Matrix4());
    this.scorches = pieces.map(() => new Vector4(0, 0, 0, 0));
    this.embers = pieces.map(() => new Vector3());
    const { frames, scorches, embers, feet, flash, slope, shimmer } = this;
    const { height } = vehicle.body;
    const values = Object.entries({
      frames,
      scorches,
      embers,
      feet,
      flash,
      slope,
      shimmer,
      shimmerColor: colorOf(ARRIVAL_COLOR),
      height,
    });

    const material = materialIn(air, {
      defines: { PIECES: pieces.length },
      uniforms: Object.fromEntries(values.map(([name, value]) => [name, { value }])),
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
    });
    this.mesh = new Mesh(livery.geometry, material);
    this.mesh.renderOrder = ORDER.solid;
    // The geometry is shared, and each figure draws as much of it as its own distance calls for.
    this.mesh.onBeforeRender = () => livery.geometry.setDrawRange(0, this.vertices);
    // The shader places it, so the mesh's own position and bounds serve only for culling.
    livery.geometry.boundingSphere = new Sphere(new Vector3(), 2.5 * height);
  }

  show(feet: Point, metresPerPixel: number): void {
    this.mesh.visible = true;
    this.mesh.position.copy(this.feet.copy(feet));
    const isDetailed = this.vehicle.body.height / metresPerPixel >= DETAILED_PIXELS;
    this.vertices = isDetailed ? Infinity : this.livery.farVertices;
  }

  /** `heat` scales the glow of its embers. */
  scorch(levelOf: (zone: number) => number, heat: number): void {
    const { art, skeleton } = this.vehicle;
    art.pieces.forEach(({ segment }, piece) => {
      const { zone } = itemAt(skeleton, segment);
      const level = zone === null ? 0 : levelOf(zone);
      const material = zone === null ? undefined : materialAt(itemAt(art.damage, zone), level);
      const soot = colorOf(material?.diffuse ?? '#000000');
      const ember = colorOf(material?.emissive ?? '#000000');
      itemAt(this.scorches, piece).set(soot.r, soot.g, soot.b, material ? spreadOf(level) : 0);
      itemAt(this.embers, piece).setFromColor(ember).multiplyScalar(heat);
    });
  }
}

function materialAt({ states }: DamageLook, level: number): Material | undefined {
  return states.findLast(({ fromLevel }) => fromLevel <= level)?.material;
}

/** Blotches darker than this are scorched. Some paint is left until the zone is destroyed. */
function spreadOf(level: number): number {
  return level >= 1 ? 0.62 : 0.3 * clamp(level * 12, 0, 1) + 0.26 * level;
}
