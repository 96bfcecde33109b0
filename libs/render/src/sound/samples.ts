// The samples that have been made. They are made a little at a time, and kept between missions.
import type { Patch, PatchZone, Recipe } from '@podbay/formats';
import { SAMPLE_RATE } from './strand';
import { synthesise } from './synth';

interface Sample {
  work: ReturnType<typeof synthesise>;
  buffer: AudioBuffer | null;
}

export class Samples {
  /** By all that the recipe says, since a spool brings its own, under the same names. */
  private byText = new Map<string, Sample>();
  private byRecipe = new WeakMap<Recipe, Sample>();
  private queue: Sample[] = [];

  /** Forgets all but these patches' samples, and queues those that may be needed with no warning. */
  expect(patches: readonly Patch[]): void {
    const zones = [...new Set(patches)].flatMap((patch) => patch.zones);
    const oneShots = zones.filter(({ loops }) => !loops);
    const [wanted, queued] = [textsOf(zones), textsOf(oneShots)];
    // A half-made loop may never be asked for again, and holds twice the room of a finished one.
    this.byText = new Map(
      [...this.byText].filter(([text, { buffer }]) => (buffer ? wanted : queued).has(text)),
    );
    this.byRecipe = new WeakMap();
    this.queue = oneShots.map(({ sample }) => this.sampleOf(sample));
  }

  /** Makes one wave of the first sample in the queue. */
  work(): void {
    while (this.queue[0]?.buffer) this.queue.shift();
    if (this.queue[0]) advance(this.queue[0]);
  }

  /** What is not ready goes to the front of the queue. */
  isReady({ zones }: Patch): boolean {
    const unmade = zones.map(({ sample }) => this.sampleOf(sample)).filter(({ buffer }) => !buffer);
    if (unmade.length === 0) return true;
    this.queue = [...new Set([...unmade, ...this.queue])];
    return false;
  }

  /** It is finished on the spot if need be. */
  bufferOf(recipe: Recipe): AudioBuffer {
    const sample = this.sampleOf(recipe);
    while (!sample.buffer) advance(sample);
    return sample.buffer;
  }

  private sampleOf(recipe: Recipe): Sample {
    const known = this.byRecipe.get(recipe);
    if (known) return known;
    const text = JSON.stringify(recipe);
    const sample = this.byText.get(text) ?? { work: synthesise(recipe), buffer: null };
    this.byText.set(text, sample);
    this.byRecipe.set(recipe, sample);
    return sample;
  }
}

function textsOf(zones: readonly PatchZone[]): Set<string> {
  return new Set(zones.map(({ sample }) => JSON.stringify(sample)));
}

function advance(sample: Sample): void {
  const { done, value } = sample.work.next();
  if (!done) return;
  sample.buffer = new AudioBuffer({ length: value.length, sampleRate: SAMPLE_RATE });
  sample.buffer.copyToChannel(value, 0);
}
