// The land at the least detail: with no patterns, and lit by no lamp but the pilot's own searchlight.

const VARYINGS = /* glsl */ `
  varying vec3 vColor;
  #ifdef BEAM
    varying vec3 vBeamed;
  #endif
  #ifdef IMAGED
    varying vec3 vImageLit;
  #endif
`;

export const COARSE_VERTEX_SHADER = /* glsl */ `
  ${VARYINGS}
  attribute vec4 diffuse, weave, ramp;
  attribute vec3 emissive;

  void main() {
    vec3 point = position;
    vec3 facing = normal;
    float lit = step(0.1, dot(normal, normal));
    #ifdef USE_INSTANCING
      point = (instanceMatrix * vec4(point, 1.0)).xyz;
      facing = mat3(instanceMatrix) * facing;
    #endif

    float settled = cover.a * clamp(1.8 * facing.y - 0.45, 0.0, 1.0);
    vec3 albedo = mix(diffuse.rgb, cover.rgb * (0.8 + 0.4 * diffuse.g), settled);
    vec3 glow = emissive + (1.0 - lit) * albedo + 0.5 * ramp.rgb;
    float dim = dimAt(point);
    vColor = lit * albedo * lightOn(facing) * dim + glow;
    #ifdef THERMAL
      vColor = sensedLand(glow, diffuse.g, facing);
    #endif
    #ifdef BEAM
      vec3 away = point - eye;
      float left = max(1.0 - dot(away, away) * ownBeamFade, 0.0);
      vBeamed = left * left * lit * darkness * darkness * (0.5 * albedo + 0.075);
    #endif
    #ifdef IMAGED
      vec3 light = mix(vec3(1.0), lightOn(facing) * dim, lit);
      light *= imagedShare() * (1.0 - settled) * (1.0 - thermal);
      vColor -= diffuse.rgb * light;
      vImageLit = imaging.yzw * light;
      passImage(weave);
    #endif
    place(point);
    vColor += 0.6 * zenith * (1.0 - dim);
  }
`;

export const COARSE_FRAGMENT_SHADER = /* glsl */ `
  ${VARYINGS}

  void main() {
    float reach = length(vReach);
    vec3 color = vColor;
    #ifdef IMAGED
      color += vImageLit * texel();
    #endif
    #ifdef BEAM
      color += vBeamed * clamp(dot(vReach, ownBeam.xyz) / reach + ownBeam.w, 0.0, 1.0);
    #endif
    gl_FragColor = vec4(mix(color, vHaze, hazeOver(reach)), 1.0);
  }
`;
