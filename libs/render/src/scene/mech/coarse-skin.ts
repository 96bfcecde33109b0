// A mech at the least detail. All is worked out at its vertices: paint, soot, light and haze.
import { PAINTS } from './model';

export const COARSE_VERTEX_SHADER = /* glsl */ `
  uniform vec3 shimmerColor;
  uniform vec4 ownBeam;
  attribute vec3 diffuse, emissive;
  attribute vec4 weave;
  varying vec3 vColor;

  void main() {
    unpack();
    vec3 point = placed();
    vec3 facing = mat3(frame) * normal;
    vec3 away = point - cameraPosition;
    float metres = length(away);
    away /= metres;

    bool isBare = tags.y == 0.0;
    vec3 paint = diffuse * (isBare ? vec3(1.0) : tags.y == ${PAINTS.color}.0 ? color : contrast);
    paint = mix(paint, scorch.rgb, 1.3 * scorch.a);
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
    vColor = mix(lit, skyAt(away), hazeOver(metres / reachAt(point.y)));
    #ifdef CUT_OUT
      passImage(weave);
    #endif

    bool isWorn = tags.z < 0.0 || tags.z == insignia.x || tags.z == insignia.y;
    gl_Position = projectionMatrix * (viewMatrix * vec4(isWorn ? point : feet, 1.0));
  }
`;

export const COARSE_FRAGMENT_SHADER = /* glsl */ `
  varying vec3 vColor;

  void main() {
    #ifdef CUT_OUT
      texel();
    #endif
    gl_FragColor = vec4(vColor, 1.0);
  }
`;
