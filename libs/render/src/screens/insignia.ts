// A rank's insignia, as paths that a page and a canvas both draw: marks on a shield.
import type { Rank } from '@podbay/formats';

/** The paths lie in a square of this size, around the origin. */
export const INSIGNIA_SIZE = 100;
export const SHIELD_PATH = 'M-30-47h60l10 10v56L0 47l-40-28v-56z';

type Shape = NonNullable<Rank['insignia']>['shape'];
type Point = readonly [x: number, y: number];

const STAR = Array.from({ length: 10 }, (_, corner): Point => {
  const [angle, reach] = [(corner * Math.PI) / 5, corner % 2 === 0 ? 1.1 : 0.46];
  return [reach * Math.sin(angle), -reach * Math.cos(angle)];
});

// prettier-ignore
const OUTLINES: Record<Shape, readonly Point[]> = {
  chevron: [[-26, -13], [0, 2], [26, -13], [26, -2], [0, 13], [-26, -2]],
  bar: [[-23, -6], [26, -6], [23, 6], [-26, 6]],
  diamond: [[0, -1.15], [0.85, 0], [0, 1.15], [-0.85, 0]],
  star: STAR,
};

/** By how many marks there are: the middle of each, and its scale. */
// prettier-ignore
const CLUSTERS: readonly { centres: Point[]; scale: number }[] = [
  { centres: [[0, -5]], scale: 24 },
  { centres: [[0, -21], [0, 14]], scale: 15 },
  { centres: [[-16, -19], [16, -19], [0, 11]], scale: 14 },
];
const STACK_PITCH = 18;

/** The first rank's shield is bare, but for a rivet. */
export function marksPathOf({ insignia }: Rank): string {
  if (!insignia) return 'M-7-5a7 7 0 1 0 14 0a7 7 0 1 0-14 0z';
  const { shape, marks } = insignia;
  const stack = Array.from({ length: marks }, (_, mark): Point => {
    return [0, STACK_PITCH * (mark - (marks - 1) / 2) - 6];
  });
  const cluster = shape === 'diamond' || shape === 'star' ? CLUSTERS[marks - 1] : undefined;
  const { centres, scale } = cluster ?? { centres: stack, scale: 1 };
  const pathAt = ([x, y]: Point): string =>
    `M${OUTLINES[shape].map(([dx, dy]) => `${x + scale * dx} ${y + scale * dy}`).join('L')}z`;
  return centres.map(pathAt).join('');
}
