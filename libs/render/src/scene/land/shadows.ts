// The shade that solids lay on the plain: the sun's shadows, and a soft skirt at each one's foot.
import { BARE_MATERIAL, type Solid } from '@podbay/formats';
import {
  BufferGeometry,
  CustomBlending,
  Float32BufferAttribute,
  Mesh,
  NotEqualStencilFunc,
  OneFactor,
  ReplaceStencilOp,
  Vector3,
  type ShaderMaterialParameters,
} from 'three';
import { normalOf, type Facet } from '../geometry/facet';
import { solidFacets } from '../geometry/solid-facets';
import { materialIn, ORDER, type Air } from '../shading/air';

const SKIRT = { opacity: 0.34, shareOfHeight: 0.45, maxMetres: 9 };
/** A face whose normal rises more than this is a slope, and needs no skirt. */
const WALL = 0.75;

interface Shade {
  point: Vector3;
  opacity: number;
}

export function skirtMesh(solids: readonly Solid[], air: Air): Mesh {
  return shadeMesh(solids.flatMap(skirtOf), air, {});
}

/** The stencil keeps those that overlap from doubling. */
export function shadowMesh(solids: readonly Solid[], air: Air): Mesh {
  const { sun, clarity, darkness, sky } = air.climate;
  // The moon's are fainter, since they dim the light of lamps and fires as well.
  const opacity = (0.06 + 0.36 * clarity) * (1 - 0.45 * darkness ** 2);
  const shades = (sky.roofed ? [] : solids)
    .flatMap(facesOf)
    .filter((facet) => normalOf(facet).dot(sun) > 0)
    .flatMap(({ corners }) => corners)
    .map(({ point }) => ({ point: point.clone().addScaledVector(sun, -point.y / sun.y), opacity }));
  return shadeMesh(shades, air, {
    stencilWrite: true,
    stencilRef: 1,
    stencilFunc: NotEqualStencilFunc,
    stencilZPass: ReplaceStencilOp,
  });
}

function facesOf(solid: Solid): Facet[] {
  return solidFacets(solid, { sides: BARE_MATERIAL, top: BARE_MATERIAL }, Infinity);
}

/** It spreads outward from the foot of each wall. */
function skirtOf(solid: Solid): Shade[] {
  const feet = facesOf(solid)
    .filter((facet) => normalOf(facet).y < WALL)
    .map(({ corners }) => corners.map(({ point }) => point).filter(({ y }) => y === 0))
    .flatMap(([from, to]) => (from && to ? [{ from, to }] : []));
  const metres = Math.min(SKIRT.maxMetres, SKIRT.shareOfHeight * solid.height);
  const outward = ({ from, to }: (typeof feet)[number]): Vector3 =>
    new Vector3(from.z - to.z, 0, to.x - from.x).normalize();
  const hem = (point: Vector3): Shade => {
    const meeting = feet.filter(({ from, to }) => from.equals(point) || to.equals(point));
    const away = meeting.reduce((sum, foot) => sum.add(outward(foot)), new Vector3());
    return { point: away.setLength(metres).add(point), opacity: 0 };
  };
  const { opacity } = SKIRT;
  return feet.flatMap(({ from, to }) => {
    const [start, end] = [{ point: from, opacity }, hem(to)];
    return [start, hem(from), end, start, end, { point: to, opacity }];
  });
}

function shadeMesh(shades: readonly Shade[], air: Air, parameters: ShaderMaterialParameters): Mesh {
  const opacities = shades.map(({ opacity }) => opacity);
  const geometry = new BufferGeometry()
    .setFromPoints(shades.map(({ point }) => point))
    .setAttribute('depth', new Float32BufferAttribute(opacities, 1));
  const material = materialIn(air, {
    ...parameters,
    blending: CustomBlending,
    // The canvas has to stay opaque.
    blendSrcAlpha: OneFactor,
    depthTest: false,
    vertexShader: /* glsl */ `
      attribute float depth;
      varying vec4 vShade;

      void main() {
        vShade = vec4(zenith * 0.2, depth) * (1.0 - vec4(1.0, 1.0, 1.0, 0.6) * thermal);
        place(position);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec4 vShade;

      void main() {
        gl_FragColor = vec4(vShade.rgb, vShade.a * (1.0 - haze()));
      }
    `,
  });
  const mesh = new Mesh(geometry, material);
  return Object.assign(mesh, { renderOrder: ORDER.shadows, frustumCulled: false });
}
