// Says how far the benchmark has got, on standard error, so that its output is only the tables.

export function report(step: string): void {
  console.error(`${process.uptime().toFixed(0).padStart(4)} s  ${step}`);
}
