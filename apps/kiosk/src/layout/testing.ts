// Monitors for tests.
import type { Monitor } from './monitor';

type Model = [label: string, width: number, height: number];

export const WIDE: Model = ['Vista 27', 1920, 1080];
export const UPRIGHT: Model = ['Vista 10', 480, 640];
export const SPAN: Model = ['Splitter', 1280, 480];
export const SMALL: Model = ['Vista 8', 640, 480];

/** Side by side with no gaps, as a system arranges them. The first is the primary. */
export function row(models: Model[], idOf = (index: number): string | null => `id${index}`) {
  let right = 0;
  return models.map(([label, width, height], index): Monitor => {
    const x = right;
    right += width;
    return { id: idOf(index), label, bounds: { x, y: 0, width, height }, isPrimary: index === 0 };
  });
}

export const SEVEN = [SMALL, WIDE, SMALL, SMALL, UPRIGHT, SMALL, SMALL];
