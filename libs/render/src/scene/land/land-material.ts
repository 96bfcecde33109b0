// The shader of all that stands still. A vertex works out its colour where its texture is darkest,
// and what the texture's brightness adds, so that lit and ramped facets share one cheap fragment.
import type { ShaderMaterial, ShaderMaterialParameters } from 'three';
import { materialIn, type Air } from '../shading/air';
import { eitherOf, TIERED_AND_LIT } from '../shading/coarse';
import { IMAGE_GLSL } from '../shading/images';
import { COARSE_FRAGMENT_SHADER, COARSE_VERTEX_SHADER } from './coarse-shaders';

/** In brighter hours no light would show on the land, so its fragments do not look for any. */
const LAMPLIT_DARKNESS = 0.3;

const VARYINGS = /* glsl */ `
  varying vec3 vLow, vSpan;
  varying vec4 vPattern;
  varying vec2 vWeave;
  #ifdef LAMPLIT
    varying vec3 vPoint, vFacing, vAlbedo;
  #endif
  #ifdef IMAGED
    // What a white texel adds in the light of the hour, and to what a lamp lights.
    varying vec3 vImageLit, vImageAlbedo;
  #endif
`;

const SENSING = /* glsl */ `
  // Fire and lava are hot, and cold lights are only warm.
  vec3 sensedLand(vec3 glow, float tone, vec3 facing) {
    float warmth = 0.2 * glow.r * glow.r + 0.5 * max(glow.r - glow.b, 0.0);
    float relief = 0.28 * tone + 0.2 * (1.0 - facing.y) * (0.9 + 0.5 * facing.x);
    return sensed(vec3(relief + 0.13), warmth);
  }
`;

const VERTEX_SHADER = /* glsl */ `
  uniform sampler2D bare;
  uniform float extent;
  attribute vec4 diffuse, weave, ramp;
  attribute vec3 emissive;
  attribute vec2 root;

  void main() {
    vec3 point = position;
    vec3 facing = normal;
    float lit = step(0.1, dot(normal, normal));
    #ifdef USE_INSTANCING
      point = (instanceMatrix * vec4(point, 1.0)).xyz;
      facing = lit * normalize(mat3(instanceMatrix) * facing + 1e-6);
    #endif
    #ifdef TUFT_TILE
      vec2 away = (fract((root - eye.xz) / TUFT_TILE) - 0.5) * TUFT_TILE;
      float grown = 1.0 - smoothstep(0.3, 0.5, length(away) / TUFT_TILE);
      vec2 spot = eye.xz + away;
      grown *= 1.0 - texture2D(bare, 0.5 + 0.5 * spot / extent).r;
      point.xz -= root;
      point *= grown;
      point.xz += spot;
    #endif

    float settled = cover.a * smoothstep(0.25, 0.8, facing.y);
    // What settles lies thinner on dark ground, so that roads and markings still show.
    vec3 albedo = mix(diffuse.rgb, cover.rgb * (0.8 + 0.4 * diffuse.g), settled);
    float grained = diffuse.a * (1.0 - 0.55 * settled);
    // Less of the sky reaches the foot of a wall.
    float open = 1.0 - 0.2 * (1.0 - abs(facing.y)) * max(1.0 - point.y / 10.0, 0.0);
    float shine = 1.0 / dimAt(point);
    vec3 glow = emissive + (1.0 - lit) * albedo;
    vec3 color = lit * albedo * lightOn(facing) * open + glow * shine;
    vLow = color * (1.0 - 0.5 * grained);
    vSpan = color * grained + ramp.rgb * shine;

    if (thermal > 0.5) {
      color = sensedLand(glow + 0.5 * ramp.rgb, diffuse.g, facing);
      vSpan = color * min(diffuse.a + ramp.g, 0.8);
      vLow = color - 0.5 * vSpan;
    }
    #ifdef LAMPLIT
      vPoint = point;
      vFacing = facing;
      vAlbedo = lit * (1.0 - thermal) * shine * (0.8 * albedo + 0.12);
    #endif
    #ifdef IMAGED
      float imaged = imagedShare() * (1.0 - settled) * (1.0 - thermal);
      vec3 light = imaged * mix(vec3(shine), lightOn(facing) * open, lit);
      vLow -= diffuse.rgb * light;
      vImageLit = imaging.yzw * light;
      float relief = imagedShare() * thermal * 0.6;
      vLow -= 0.5 * relief * color;
      vSpan += relief * color;
      #ifdef LAMPLIT
        vAlbedo -= 0.8 * imaged * lit * shine * diffuse.rgb;
        vImageAlbedo = 0.8 * imaged * lit * shine * imaging.yzw;
      #endif
      passImage(weave);
    #endif
    vPattern = vec4(equal(vec4(ramp.a), vec4(0.0, 1.0, 2.0, 3.0)));
    vWeave = weave.xy + fract(weave.zw * seconds);
    place(point);
  }
`;

const FRAGMENT_SHADER = /* glsl */ `
  void main() {
    float brightness = dot(texture2D(grain, vWeave), vPattern);
    vec3 color = vLow;
    #ifdef IMAGED
      vec3 image = texel();
      if (vImage.z > -0.5) brightness = dot(image, vec3(0.3, 0.59, 0.11));
      color += vImageLit * image;
    #endif
    color += vSpan * brightness;
    #ifdef LAMPLIT
      vec3 albedo = vAlbedo * (0.75 + 0.5 * brightness);
      #ifdef IMAGED
        albedo += vImageAlbedo * image;
      #endif
      color += albedo * shineOn(vPoint, vFacing);
    #endif
    gl_FragColor = vec4(mix(color, vHaze, haze()), 1.0);
  }
`;

/** With `TUFT_TILE` defined, each tuft is drawn at its repeat nearest to the eye. */
export function landMaterial(air: Air, parameters: ShaderMaterialParameters = {}): ShaderMaterial {
  return materialIn(air, {
    ...parameters,
    defines: {
      ...TIERED_AND_LIT,
      ...parameters.defines,
      LAMPLIT: air.climate.darkness >= LAMPLIT_DARKNESS,
    },
    vertexShader:
      IMAGE_GLSL.vertex + SENSING + eitherOf(VARYINGS + VERTEX_SHADER, COARSE_VERTEX_SHADER),
    fragmentShader:
      IMAGE_GLSL.fragment + eitherOf(VARYINGS + FRAGMENT_SHADER, COARSE_FRAGMENT_SHADER),
  });
}
