// A mech at the least detail. All but images is worked out at its vertices: paint, soot, light and haze.
import { PAINTS } from './model';

const VARYINGS = /* glsl */ `
  varying vec3 vColor;
  #ifdef IMAGED
    varying vec3 vImageLit;
  #endif
`;

export const COARSE_VERTEX_SHADER = /* glsl */ `
  ${VARYINGS}
  uniform vec3 shimmerColor;
  attribute vec3 diffuse, emissive;
  attribute vec4 weave;

  void main() {
    unpack();
    vec3 point = placed();
    vec3 facing = mat3(frame) * normal;
    vec3 away = point - eye;
    float metres = length(away);
    away /= metres;

    bool isBare = tags.y == 0.0;
    vec3 coat = isBare ? vec3(1.0) : tags.y == ${PAINTS.color}.0 ? color : contrast;
    vec3 paint = mix(diffuse * coat, scorch.rgb, 1.3 * scorch.a);
    vec3 glow = emissive * (isBare ? vec3(1.0) : band) * power;
    float fill = (0.16 + 0.34 * darkness) * max(-dot(facing, away), 0.0) + 0.12 * darkness;
    vec3 lit = 0.88 * paint * (lightOn(facing) + fill) + 0.04 * darkness + glow;
    lit = mix(0.6 * zenith, mix(lit, shimmerColor, min(0.6 * shimmer, 0.9)), dimAt(point));
    #ifdef BEAM
      lit += 0.7 * darkness * darkness * paint * clamp(dot(away, ownBeam.xyz) + ownBeam.w, 0.0, 1.0);
    #endif
    #ifdef THERMAL
      lit = sensed(lit, mix(0.2, 0.6, max(power, 0.5 * heat) * attached));
    #endif
    float hazed = hazeOver(metres / reachAt(point.y));
    vColor = mix(lit, skyAt(away), hazed);
    #ifdef IMAGED
      float shown = (1.0 - 1.3 * scorch.a) * dimAt(point) * (1.0 - hazed) * (1.0 - thermal);
      vec3 imaged = 0.88 * imagedShare() * shown * coat * (lightOn(facing) + fill);
      vColor -= diffuse * imaged;
      vImageLit = imaging.yzw * imaged;
      passImage(weave);
    #endif

    bool isWorn = tags.z < 0.0 || tags.z == insignia.x || tags.z == insignia.y;
    gl_Position = projection * (view * vec4(isWorn ? point : feet, 1.0));
  }
`;

export const COARSE_FRAGMENT_SHADER = /* glsl */ `
  ${VARYINGS}

  void main() {
    gl_FragColor = vec4(vColor, 1.0);
    #ifdef IMAGED
      gl_FragColor.rgb += vImageLit * texel();
    #endif
  }
`;
