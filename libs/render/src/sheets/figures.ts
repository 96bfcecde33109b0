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

/** Round values from `low` to `high`, in `count` steps or fewer. */
export function ticksWithin(low: number, high: number, count: number): number[] {
  const rough = Math.max(1, (high - low) / count);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const step = decade * ([1, 2, 5].find((each) => each * decade >= rough) ?? 10);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, index) => (first + index) * step);
}
