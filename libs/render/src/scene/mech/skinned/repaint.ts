// Readies a model for its pilot's colour: what takes it is stripped to a pale grey, with its markings.
import type { Bitmap } from '@podbay/formats';
import { Color, Vector2 } from 'three';
import { areaOf, colorAt, type Corner, type Facet } from '../../geometry/facet';
import { averageAt } from '../../shading/texels';

const HUES = 12;
/** Anything greyer or darker is taken for bare metal. */
const PAINTWORK = { saturation: 0.3, value: 0.25 };
const PALE_VALUE = 0.55;
/** Of a model's surface: for its main colour alone, and for that with whatever is pale. */
const LEAST_SHARES = { main: 0.3, withPale: 0.1 };
/** As bright as the shipped mechs' armour. */
const PRIMER_VALUE = 0.82;
/** Spread over a facet, as the shares of its second and third corners. */
const SPOTS = [1, 4, 7, 10].flatMap((b) =>
  [1, 4, 7, 10].filter((c) => b + c < 12).map((c) => [b / 12, c / 12] as const),
);

const hsl = { h: 0, s: 0, l: 0 };

/** Paints the facets of the materials that are named, or else those in the model's main colour. */
export function repaint(
  surfaces: readonly { name: string; facets: Facet[] }[],
  named: readonly string[] | null,
): void {
  const offered = surfaces.filter(({ name }) => named?.includes(name) ?? true);
  const facets = offered.flatMap((surface) => surface.facets);
  const painted = named ? facets : inMainColor(facets);
  const value =
    sumOver(painted, (facet) => meanOf(colorsOn(facet).map(valueOf))) / sumOver(painted);
  const gain = PRIMER_VALUE / Math.max(value, 0.1);

  const greys = new Map<Bitmap, Bitmap>();
  for (const facet of painted) {
    const { image, material, corners } = facet;
    const stripped = (corner: Corner): Corner => {
      const own = valueOf(colorAt(facet, corner, new Color()));
      return { ...corner, color: new Color().setScalar(image ? own : Math.min(1, own * gain)) };
    };
    facet.corners = [stripped(corners[0]), stripped(corners[1]), stripped(corners[2])];
    facet.material = { ...material, diffuse: '#ffffff', upper: '#ffffff', paint: 'color' };
    if (!image) continue;
    facet.image = greys.get(image) ?? greyOf(image, gain);
    greys.set(image, facet.image);
  }
}

/** Where that would hardly show from afar, whatever is pale too, and failing that everything. */
function inMainColor(facets: readonly Facet[]): readonly Facet[] {
  const seen = facets.map((facet) => ({ facet, colors: colorsOn(facet) }));
  const mostly = (test: (color: Color) => boolean): Facet[] =>
    seen
      .filter(({ colors }) => 2 * colors.filter(test).length > colors.length)
      .map(({ facet }) => facet);
  const main = Array.from({ length: HUES }, (_, hue) =>
    mostly((color) => hasHue(color, hue / HUES)),
  ).reduce((best, choice) => (sumOver(choice) > sumOver(best) ? choice : best));
  const withPale = [...new Set([...main, ...mostly((color) => valueOf(color) > PALE_VALUE)])];
  const whole = sumOver(facets);
  if (sumOver(main) >= LEAST_SHARES.main * whole) return main;
  return sumOver(withPale) >= LEAST_SHARES.withPale * whole ? withPale : facets;
}

function colorsOn(facet: Facet): Color[] {
  const [a, b, c] = facet.corners;
  const own = colorAt(facet, a, new Color());
  const { image } = facet;
  const [first, second, third] = [a.uv, b.uv, c.uv];
  if (!image || !first || !second || !third) return [own];
  return SPOTS.map(([toSecond, toThird]) => {
    const spot = new Vector2()
      .addScaledVector(first, 1 - toSecond - toThird)
      .addScaledVector(second, toSecond)
      .addScaledVector(third, toThird);
    return averageAt(image, [spot], new Color())?.multiply(own) ?? own;
  });
}

function valueOf({ r, g, b }: Color): number {
  return Math.max(r, g, b);
}

/** `hue` is a share of the way round the wheel. */
function hasHue(color: Color, hue: number): boolean {
  const value = valueOf(color);
  const saturation = 1 - Math.min(color.r, color.g, color.b) / value;
  if (value < PAINTWORK.value || saturation < PAINTWORK.saturation) return false;
  const apart = Math.abs(color.getHSL(hsl).h - hue);
  return Math.min(apart, 1 - apart) < 1 / HUES;
}

function greyOf(image: Bitmap, gain: number): Bitmap {
  const rgba = image.rgba.slice();
  for (let at = 0; at < rgba.length; at += 4) {
    const value = Math.max(rgba[at] ?? 0, rgba[at + 1] ?? 0, rgba[at + 2] ?? 0);
    rgba[at] = rgba[at + 1] = rgba[at + 2] = Math.min(255, value * gain);
  }
  return { ...image, rgba };
}

/** Each weighs by its area. */
function sumOver(facets: readonly Facet[], measure: (facet: Facet) => number = () => 1): number {
  return facets.reduce((sum, facet) => sum + areaOf(facet) * measure(facet), 0);
}

function meanOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number / numbers.length, 0);
}
