// Quads that a vertex shader places, so that they cost no script in a frame.
import {
  BufferAttribute,
  BufferGeometry,
  CustomBlending,
  DoubleSide,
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
  const geometry = geometryOf(billboards);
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

function geometryOf(billboards: readonly Billboard[]): BufferGeometry {
  const attribute = (size: number): BufferAttribute =>
    new BufferAttribute(new Float32Array(4 * billboards.length * size), size);
  const attributes = { position: attribute(3), traits: attribute(4), corner: attribute(2) };
  const index: number[] = [];
  billboards.forEach(({ position, traits }, at) => {
    for (let vertex = 4 * at; vertex < 4 * at + 4; vertex++) {
      attributes.position.set(position, 3 * vertex);
      attributes.traits.set(traits, 4 * vertex);
    }
    attributes.corner.set(CORNERS, CORNERS.length * at);
    for (const corner of TRIANGLES) index.push(4 * at + corner);
  });
  return Object.assign(new BufferGeometry().setIndex(index), { attributes });
}
