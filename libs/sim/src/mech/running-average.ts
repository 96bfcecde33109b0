// The mean of the last fifteen samples, which is how a mech publishes what would otherwise flicker.

const SAMPLES = 15;

export class RunningAverage {
  private readonly samples: number[] = [];
  private next = 0;

  constructor(first: number) {
    while (this.samples.length < SAMPLES) this.samples.push(first);
  }

  get value(): number {
    let sum = 0;
    for (let index = 0; index < SAMPLES; index++) sum += this.samples[index] ?? 0;
    return sum / SAMPLES;
  }

  add(sample: number): void {
    this.samples[this.next] = sample;
    this.next = this.next + 1 < SAMPLES ? this.next + 1 : 0;
  }
}
