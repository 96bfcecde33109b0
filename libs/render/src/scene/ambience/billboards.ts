// Quads that a vertex shader places, so that they cost no script in a frame.
import {
  CustomBlending,
  DoubleSide,
  Float32BufferAttribute,
  BufferGeometry,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type ShaderMaterialParameters,
} from 'three';
import { materialIn, ORDER, type Air } from '../shading/air';

/** For a shader whose colour is premultiplied: it adds that, and hides its alpha of the rest. */
export const GLOWING: ShaderMaterialParameters = {
  transparent: true,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
};

const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];

export interface Billboard {
  position: readonly number[];
  /** Four numbers, for the shader to make what it likes of. */
  traits: readonly number[];
}

/**
 * The shader has each one's `position` and `traits`, and a `corner` from -1 to 1. It sets `vInk`,
 * which fades from the middle to the edge.
 */
export function billboardMesh(
  billboards: readonly Billboard[],
  air: Air,
  parameters: ShaderMaterialParameters & { vertexShader: string },
): Mesh {
  const attribute = (size: number, read: (one: Billboard) => number[]): Float32BufferAttribute =>
    new Float32BufferAttribute(billboards.flatMap(read), size);
  const fourOf = (numbers: readonly number[]): number[] => [0, 1, 2, 3].flatMap(() => numbers);
  const geometry = new BufferGeometry().setIndex(
    billboards.flatMap((_, index) => TRIANGLES.map((corner) => 4 * index + corner)),
  );
  geometry.attributes = {
    position: attribute(3, ({ position }) => fourOf(position)),
    traits: attribute(4, ({ traits }) => fourOf(traits)),
    corner: attribute(2, () => CORNERS),
  };

  const varyings = 'varying vec4 vInk; varying vec2 vCorner;';
  const material = materialIn(air, {
    ...GLOWING,
    ...parameters,
    vertexShader: `attribute vec4 traits; attribute vec2 corner; ${varyings} ${parameters.vertexShader}`,
    fragmentShader: /* glsl */ `
      ${varyings}

      void main() {
        float inside = max(1.0 - dot(vCorner, vCorner), 0.0);
        inside *= inside;
        gl_FragColor = vInk * inside * (0.35 + 0.65 * inside);
      }
    `,
  });
  const mesh = new Mesh(geometry, material);
  return Object.assign(mesh, { renderOrder: ORDER.ambience, frustumCulled: false });
}
