// Measures a draw against what any draw of its shape could do, for the tests and the docs.
export interface Quality {
  pairsMet: number;
  /** Every pair, or else as many as the heats have room for. */
  mostPairs: number;
  /** Flights straight after another. */
  twiceRunning: number;
  /** Times that a pilot is in two heats that fly at once. */
  clashes: number;
}

const pairsAmong = (pilots: number): number => (pilots * (pilots - 1)) / 2;

export function qualityOf(heats: number[][], bays = 1): Quality {
  const pairs = heats.flatMap((crew) =>
    crew.flatMap((a) => crew.filter((b) => a < b).map((b) => `${a} ${b}`)),
  );
  const waves = Array.from({ length: Math.ceil(heats.length / bays) }, (_, wave) =>
    heats.slice(wave * bays, (wave + 1) * bays).flat(),
  );
  return {
    pairsMet: new Set(pairs).size,
    mostPairs: Math.min(pairs.length, pairsAmong(new Set(heats.flat()).size)),
    twiceRunning: waves.flatMap((wave, at) =>
      wave.filter((pilot) => waves[at - 1]?.includes(pilot)),
    ).length,
    clashes: waves.reduce((sum, wave) => sum + wave.length - new Set(wave).size, 0),
  };
}
