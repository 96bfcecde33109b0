// Colours are lit and mixed as they are displayed, with no conversion: it is cheaper, and what an
// artist writes is what is seen.
import { Color, LinearSRGBColorSpace } from 'three';

const parsed = new Map<string, Color>();

/** The result is shared, so clone it before changing it. */
export function colorOf(hex: string): Color {
  let color = parsed.get(hex);
  if (!color) parsed.set(hex, (color = new Color().setStyle(hex, LinearSRGBColorSpace)));
  return color;
}

export function brightnessOf({ r, g, b }: Color): number {
  return 0.3 * r + 0.59 * g + 0.11 * b;
}
