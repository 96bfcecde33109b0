// Colours are lit and mixed as they are displayed, with no conversion: it is cheaper, and what an
// artist writes is what is seen.
import { Color, LinearSRGBColorSpace } from 'three';

const parsed = new Map<string, Color>();

/** The result is shared, so clone it before changing it. */
export function colorOf(hex: string): Color {
  const color = parsed.get(hex) ?? new Color().setStyle(hex, LinearSRGBColorSpace);
  parsed.set(hex, color);
  return color;
}

export function brightnessOf({ r, g, b }: Color): number {
  return 0.3 * r + 0.59 * g + 0.11 * b;
}
