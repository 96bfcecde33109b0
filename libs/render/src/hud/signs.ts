// The signs for ally, enemy and objective. Each has a shape of its own as well as a colour, and the
// colours stay apart for a colour-blind pilot.
import { COLORS, faded, type Brush } from '../overlay/paint';

/** An ally's is not blue, which is a team's colour. */
export const SIGN_COLORS = { ally: '#22e0d0', enemy: '#ff4a3d', objective: '#ffe75e' } as const;
export type Sign = keyof typeof SIGN_COLORS;

/** From sound to all but lost. */
export const DAMAGE_COLORS = [COLORS.cyan, COLORS.amber, '#f0352b'] as const;

const EDGE_COLOR = faded(COLORS.void, 0.8);

/** For a zone's damage level, from 0 to 1. */
export function damageColorOf(level: number): string {
  const [sound, hurt, failing] = DAMAGE_COLORS;
  if (level >= 0.7) return failing;
  return level >= 0.35 ? hurt : sound;
}

/** An ally is a ring, an enemy a solid arrowhead, and the objective a hollow diamond. */
export function paintSign(brush: Brush, sign: Sign, x: number, y: number, radius: number): void {
  brush.beginPath();
  if (sign === 'ally') brush.arc(x, y, radius * 0.8, 0, 2 * Math.PI);
  else
    for (const [right, down] of CORNERS[sign]) brush.lineTo(x + right * radius, y + down * radius);
  brush.closePath();

  const isSolid = sign === 'enemy';
  const width = isSolid ? radius / 8 : Math.max(2, radius * 0.3);
  brush.strokeStyle = EDGE_COLOR;
  brush.lineWidth = width + 2.5;
  brush.stroke();
  brush.fillStyle = SIGN_COLORS[sign];
  if (isSolid) brush.fill();
  // A pale rim lifts an arrowhead off red scenery.
  brush.strokeStyle = isSolid ? COLORS.text : SIGN_COLORS[sign];
  brush.lineWidth = width;
  brush.stroke();
}

// prettier-ignore
const CORNERS = {
  enemy: [[-1, -0.8], [1, -0.8], [0, 0.8]],
  objective: [[0, -1], [1, 0], [0, 1], [-1, 0]],
} as const;
