// How much of something may be spent: so much for each unit of time, and a reserve for bursts.

export class Ration {
  private left: number;
  private time: number | undefined;

  /** `rate` is for each unit of whatever time `spend` is told. */
  constructor(
    private readonly rate: number,
    private readonly reserve: number,
  ) {
    this.left = reserve;
  }

  /** Spends nothing if there is too little. Time that goes back earns nothing the second time. */
  spend(amount: number, time: number): boolean {
    const since = this.time ?? time;
    const left = this.left + this.rate * Math.max(0, time - since) - amount;
    if (left < 0) return false;
    this.left = Math.min(left, this.reserve);
    this.time = Math.max(since, time);
    return true;
  }
}
