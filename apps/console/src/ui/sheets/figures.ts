// Numbers as a sheet prints them.

const FIGURES = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 0 });

export function figure(number: number): string {
  return `${number <= -0.5 ? '−' : ''}${FIGURES.format(Math.abs(number))}`;
}

export function accuracyOf(weapons: readonly { shots: number; hits: number }[]): string {
  const shots = weapons.reduce((sum, weapon) => sum + weapon.shots, 0);
  const hits = weapons.reduce((sum, weapon) => sum + weapon.hits, 0);
  return shots > 0 ? `${Math.round((100 * hits) / shots)}%` : '–';
}

/** Round values from at or below `low` to at or above `high`, in about `count` steps. */
export function ticksOver(low: number, high: number, count: number): number[] {
  const rough = Math.max(1, (high - low) / count);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((each) => each * decade >= rough) ?? 10);
  const first = Math.floor(low / step);
  const length = Math.max(1, Math.ceil(high / step) - first) + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}
