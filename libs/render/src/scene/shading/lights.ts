// The few lights that move, such as searchlights and blasts, as every shader sees them.
import type { Point } from '@podbay/sim';
import { Vector4, type Color, type Vector3 } from 'three';
import { MAX_LIGHTS, type Fields } from './block';

interface Cone {
  axis: Point;
  radians: number;
}

export interface Light {
  at: Point;
  /** Where it has faded to nothing. */
  metres: number;
  color: Color;
  strength: number;
  /** Without one, it shines every way. `radians` is from its axis to its edge. */
  cone?: Cone;
  /** It shines from the eye. */
  isOwn?: boolean;
}

export const LIGHTS_GLSL = /* glsl */ `
  vec3 shineOn(vec3 point, vec3 facing) {
    vec3 sum = vec3(0.0);
    for (int light = 0; light < int(lightCount); light++) {
      vec3 away = point - lightPlaces[light].xyz;
      float squared = dot(away, away) + 0.01;
      away *= inversesqrt(squared);
      float left = max(1.0 - squared * lightPlaces[light].w, 0.0);
      float within = clamp(dot(away, lightCones[light].xyz) + lightCones[light].w, 0.0, 1.0);
      // Ground that a beam only grazes is still well lit.
      float square = -dot(away, facing);
      sum += lightColors[light].rgb * (left * left * within * clamp(0.5 + 2.5 * square, 0.0, 0.75 + 0.25 * square));
    }
    // However many meet, what they light keeps its colour.
    return sum / (0.8 + 0.35 * sum.r);
  }
`;

/** A cone is at full strength over this share of its solid angle. */
const CORE = 0.35;

const shape = new Vector4();

export class Lights {
  hasOwnBeam = false;

  constructor(private readonly fields: Fields) {}

  /** Keeps those that look largest from the eye, and as many as `detail` affords. */
  shine(lights: readonly Light[], eye: Vector3, detail: number): void {
    const { lightCount, lightPlaces, lightCones, lightColors, ownBeam, ownBeamFade } = this.fields;
    const weightOf = ({ at, metres, strength }: Light): number =>
      (strength * metres) / (eye.distanceTo(at) + 20);
    const kept = lights
      .map((light) => ({ light, weight: weightOf(light) }))
      .sort((a, b) => b.weight - a.weight)
      .slice(0, Math.max(2, Math.round(detail * MAX_LIGHTS)));

    lightCount[0] = kept.length;
    this.hasOwnBeam = false;
    kept.forEach(({ light: { at, metres, color, strength, cone, isOwn } }, slot) => {
      const fade = 1 / metres ** 2;
      shape.set(at.x, at.y, at.z, fade).toArray(lightPlaces, 4 * slot);
      shape
        .set(color.r, color.g, color.b, 0)
        .multiplyScalar(strength)
        .toArray(lightColors, 4 * slot);
      shapeOf(cone).toArray(lightCones, 4 * slot);
      if (!cone || !isOwn) return;
      this.hasOwnBeam = true;
      shape.toArray(ownBeam);
      ownBeamFade[0] = fade;
    });
  }
}

/** As `shineOn` reads it. The result is not to be kept. */
function shapeOf(cone: Cone | undefined): Vector4 {
  if (!cone) return shape.set(0, 0, 0, 1);
  const { axis, radians } = cone;
  const edge = Math.cos(radians);
  return shape.set(axis.x, axis.y, axis.z, -edge).divideScalar((1 - edge) * (1 - CORE));
}
