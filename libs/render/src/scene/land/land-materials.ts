// The shaders of all that stands still.
import {
  CustomBlending,
  NotEqualStencilFunc,
  OneFactor,
  ReplaceStencilOp,
  type ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';
import { materialIn, type Air } from '../shading/air';

/** With `TUFT_TILE` defined, each tuft is drawn at its repeat nearest to the eye. */
export function landMaterial(air: Air, parameters: ShaderMaterialParameters = {}): ShaderMaterial {
  return materialIn(air, {
    ...parameters,
    vertexShader: /* glsl */ `
      uniform sampler2D bare;
      uniform float extent;
      attribute vec4 diffuse;
      attribute vec3 emissive;
      attribute vec2 root;
      varying vec4 vColor;
      varying vec2 vGrain;

      void main() {
        vec3 point = position;
        vec3 facing = normal;
        #ifdef USE_INSTANCING
          point = (instanceMatrix * vec4(point, 1.0)).xyz;
          facing = normalize(mat3(instanceMatrix) * facing);
        #endif
        #ifdef TUFT_TILE
          vec2 away = (fract((root - cameraPosition.xz) / TUFT_TILE) - 0.5) * TUFT_TILE;
          float grown = 1.0 - smoothstep(0.3, 0.5, length(away) / TUFT_TILE);
          vec2 spot = cameraPosition.xz + away;
          grown *= 1.0 - texture2D(bare, 0.5 + 0.5 * spot / extent).r;
          point.xz -= root;
          point *= grown;
          point.xz += spot;
        #endif
        float settled = cover.a * smoothstep(0.25, 0.8, facing.y);
        vec3 color = mix(diffuse.rgb, cover.rgb, settled) * lightOn(facing) + emissive;
        vColor = vec4(color, diffuse.a * (1.0 - 0.6 * settled));
        vec2 upright = vec2(point.x + point.z, point.y * 2.0);
        vGrain = (abs(facing.y) > 0.6 ? point.xz : upright) / 56.0;
        place(point);
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec4 vColor;
      varying vec2 vGrain;

      void main() {
        float shade = 1.0 + vColor.a * (texture2D(grain, vGrain).r - 0.5);
        gl_FragColor = vec4(mix(vColor.rgb * shade, vHaze, haze()), 1.0);
      }
    `,
  });
}

/** Lays a geometry's shadow on the plain. The stencil keeps overlapping ones from doubling. */
export function shadowMaterial(air: Air): ShaderMaterial {
  return materialIn(air, {
    blending: CustomBlending,
    // The canvas has to stay opaque.
    blendSrcAlpha: OneFactor,
    depthTest: false,
    stencilWrite: true,
    stencilRef: 1,
    stencilFunc: NotEqualStencilFunc,
    stencilZPass: ReplaceStencilOp,
    vertexShader: /* glsl */ `
      varying vec4 vShadow;

      void main() {
        vShadow = vec4(zenith * 0.22, 0.1 + 0.32 * clarity);
        place(position - sun * (position.y / sun.y));
      }
    `,
    fragmentShader: /* glsl */ `
      varying vec4 vShadow;

      void main() {
        gl_FragColor = vec4(vShadow.rgb, vShadow.a * (1.0 - haze()));
      }
    `,
  });
}
