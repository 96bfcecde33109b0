// The shaders of a mech: its plates, paint and scorching, and its shadow.
import {
  CustomBlending,
  NotEqualStencilFunc,
  OneFactor,
  ReplaceStencilOp,
  type ShaderMaterial,
} from 'three';
import { ARRIVAL_COLOR } from '../effects/arrival';
import { materialIn, type Air } from '../shading/air';
import { eitherOf, TIERED_AND_LIT } from '../shading/coarse';
import { colorOf } from '../shading/color';
import { IMAGE_GLSL } from '../shading/images';
import { COARSE_FRAGMENT_SHADER, COARSE_VERTEX_SHADER } from './coarse-skin';
import { FOOTINGS, type Footing } from './footing';
import { PAINTS } from './model';
import { UNPACKING } from './packing';

const PLACING = /* glsl */ `
  ${UNPACKING}

  // The legs are sheared onto the slope, and the body stays level.
  vec3 placed() {
    vec3 point = frame * vec4(position, 1.0);
    float leg = clamp(1.1 - 2.2 * (point.y - feet.y) / height, 0.0, 1.0) * attached;
    point.y += dot(slope, point.xz - feet.xz) * leg;
    return point;
  }
`;

const VARYINGS = /* glsl */ `
  varying vec3 vColor, vBevel, vEmber, vMargins;
  varying vec4 vScorch, vSkin;
  varying float vShimmer, vMetresPerPixel;
  #ifdef IMAGED
    // What a white texel adds.
    varying vec3 vImageLit;
  #endif
`;

const VERTEX_SHADER = /* glsl */ `
  attribute vec3 outward, margins, diffuse, emissive;
  attribute vec4 weave;

  float glint(vec3 facing, vec3 toEye) {
    return fourth(fourth(max(dot(facing, normalize(toEye + sun)), 0.0)));
  }

  void main() {
    unpack();
    mat3 turn = mat3(frame);
    vec3 point = placed();
    vec3 facing = turn * normal;
    vec3 bevel = normalize(facing + turn * outward);
    vec3 toEye = normalize(eye - point);
    float head = max(dot(facing, toEye), 0.0);
    float up = clamp((point.y - feet.y) / height, 0.0, 1.0);

    bool isBare = tags.y == 0.0;
    vec3 coat = isBare ? vec3(1.0) : tags.y == ${PAINTS.color}.0 ? color : contrast;
    float dusty = 0.5 * fourth(1.0 - up) * fourth(1.0 - up);
    vec3 paint = mix(diffuse * coat, dust * 0.55, dusty);
    vec3 glow = emissive * (isBare ? vec3(1.0) : band / max(band.r, max(band.g, band.b))) * power;

    // What is low, or faces the ground or the mech's own middle, sees less of the sky.
    vec2 fromMiddle = point.xz - feet.xz;
    float inward = max(-dot(facing.xz, fromMiddle) / (length(fromMiddle) + 0.4), 0.0);
    float open = (0.7 + 0.42 * up) * (1.0 - 0.38 * inward) * (1.0 + 0.3 * min(facing.y, 0.0));
    // A fill from the eye and a rim of sky keep its colour and outline clear in any light.
    vec3 fill = (0.16 + 0.34 * darkness) * head + lampsOn(point, facing);
    vec3 light = (lightOn(facing) + fill) * open;
    vec3 rim = (0.2 * horizon + 0.5 * darkness * (skylight + 0.2)) * fourth(1.0 - head) * open;
    vec3 gleam = sunlight * (isBare ? 0.3 : 0.13) * glint(facing, toEye);

    vColor = paint * light + rim + gleam + glow;
    #ifdef IMAGED
      vec3 imaged = imagedShare() * (1.0 - dusty) * coat * light;
      vColor -= diffuse * imaged;
      vImageLit = imaging.yzw * imaged;
      passImage(weave);
    #endif
    // A plate's edge is worn toward the metal.
    vBevel = (0.9 * paint + 0.17) * (lightOn(bevel) + fill) * (0.95 + 0.3 * bevel.y) * open;
    vBevel += rim + glow + 0.45 * sunlight * glint(bevel, toEye);
    vScorch = vec4(scorch.rgb * (light + 0.3) + 0.6 * rim + 0.3 * gleam, scorch.a);
    vEmber = ember * heat;
    vMargins = margins;
    vShimmer = shimmer;
    vMetresPerPixel = metresPerPixel;

    float warmth = mix(0.2, 0.52 + 0.14 * up, max(power, 0.5 * heat) * attached);
    warmth += 0.45 * max(glow.r, glow.b) * float(isBare) + 0.17 * vEmber.r;
    vec2 spot = (position.xy + position.z * vec2(0.7, 0.55)) / 9.0 + tags.x * 0.37;
    vSkin = vec4(spot, point.y - feet.y, warmth);
    bool isWorn = tags.z < 0.0 || tags.z == insignia.x || tags.z == insignia.y;
    place(isWorn ? point : feet);
  }
`;

const FRAGMENT_SHADER = /* glsl */ `
  uniform vec3 shimmerColor;

  // How much of this pixel lies within a strip along the plate's edge.
  float within(float metres, float margin) {
    return clamp((metres - margin) / vMetresPerPixel + 0.5, 0.0, min(1.0, 1.6 * metres / vMetresPerPixel));
  }

  void main() {
    float blotch = texture2D(grain, vSkin.xy).g;
    float margin = min(vMargins.x, min(vMargins.y, vMargins.z));
    float seam = within(0.022, margin);
    float bevel = within(0.085, margin);
    vec3 color = vColor;
    #ifdef IMAGED
      color += vImageLit * texel();
    #endif
    color = mix(color * (0.8 + 0.22 * blotch + 0.3 * min(margin, 0.35)), vBevel, bevel);

    float burnt = smoothstep(-0.1, 0.05, vScorch.a - blotch);
    color = mix(color, vScorch.rgb * (0.6 + blotch + 0.7 * bevel), burnt) * (1.0 - 0.72 * seam);
    // Fire shows in the deepest burns, and between the plates round them.
    color += vEmber * clamp((0.27 + 0.2 * seam + 0.07 * bevel - blotch) * 9.0, 0.0, 1.0);

    float band = fract(vSkin.z * 0.35 - seconds * 1.6);
    color = mix(color, shimmerColor, min(vShimmer * (0.2 + 1.4 * band * band), 0.9));
    gl_FragColor = vec4(mix(sensed(color, vSkin.w), vHaze, haze()), 1.0);
  }
`;

const SHADOW_VERTEX_SHADER = /* glsl */ `
  varying vec4 vShadow;

  void main() {
    unpack();
    vec3 point = mix(feet, placed(), attached);
    float above = point.y - feet.y - dot(slope, point.xz - feet.xz);
    point.xz -= sun.xz * above / max(sun.y - dot(slope, sun.xz), lowestSun);
    point.y = feet.y + dot(slope, point.xz - feet.xz) + 0.12;
    vShadow = vec4(zenith * 0.22, (0.06 + 0.36 * clarity) * (1.0 - thermal));
    place(point);
  }
`;

const SHADOW_FRAGMENT_SHADER = /* glsl */ `
  varying vec4 vShadow;

  void main() {
    gl_FragColor = vec4(vShadow.rgb, vShadow.a * (1.0 - haze()));
  }
`;

/** The materials that all figures share, so that nothing but a packing changes between draws. */
export interface Skins {
  body: ShaderMaterial;
  /** They flatten the mech onto the slope that it stands on. The stencil darkens each pixel once. */
  shadows: Record<Footing, ShaderMaterial>;
}

/** `pieces` is the most on any figure. Skinned mechs need a set that `blends` between pieces. */
export function skinsIn(air: Air, pieces: number, blends: boolean): Skins {
  const part = { value: new Float32Array(4) };
  const defines = { PIECES: pieces, BLENDED: blends };
  const body = materialIn(air, {
    defines: { ...TIERED_AND_LIT, ...defines },
    uniforms: { part, shimmerColor: { value: colorOf(ARRIVAL_COLOR) } },
    vertexShader:
      IMAGE_GLSL.vertex + PLACING + eitherOf(VARYINGS + VERTEX_SHADER, COARSE_VERTEX_SHADER),
    fragmentShader:
      IMAGE_GLSL.fragment + eitherOf(VARYINGS + FRAGMENT_SHADER, COARSE_FRAGMENT_SHADER),
  });
  const shadowOn = (footing: Footing): ShaderMaterial =>
    materialIn(air, {
      defines,
      uniforms: { part },
      blending: CustomBlending,
      // The canvas has to stay opaque.
      blendSrcAlpha: OneFactor,
      depthWrite: false,
      stencilWrite: true,
      stencilRef: FOOTINGS[footing].stencil,
      stencilFunc: NotEqualStencilFunc,
      stencilZPass: ReplaceStencilOp,
      vertexShader: PLACING + SHADOW_VERTEX_SHADER,
      fragmentShader: SHADOW_FRAGMENT_SHADER,
    });
  return { body, shadows: { plain: shadowOn('plain'), solid: shadowOn('solid') } };
}
