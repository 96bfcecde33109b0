// The samples that have been made. They are made a little at a time, and kept between missions.
import { isRecipe, type PatchZone, type Recipe, type RecordedSample } from '@podbay/formats';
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
  /** These last as long as the assets that they are copies of. */
  private readonly recorded = new WeakMap<RecordedSample['channels'], AudioBuffer>();

  /** Forgets all but these zones' samples, and queues those that may be needed with no warning. */
  expect(zones: readonly PatchZone[]): void {
    const oneShots = recipesOf(zones.filter(({ loops }) => !loops));
    const [wanted, queued] = [textsOf(recipesOf(zones)), textsOf(oneShots)];
    // A half-made loop may never be asked for again, and holds twice the room of a finished one.
    this.byText = new Map(
      [...this.byText].filter(([text, { buffer }]) => (buffer ? wanted : queued).has(text)),
    );
    this.byRecipe = new WeakMap();
    this.queue = oneShots.map((recipe) => this.sampleOf(recipe));
  }

  /** Makes one wave of the first sample in the queue. */
  work(): void {
    while (this.queue[0]?.buffer) this.queue.shift();
    if (this.queue[0]) advance(this.queue[0]);
  }

  /** What is not ready goes to the front of the queue. */
  isReady(zones: readonly PatchZone[]): boolean {
    const unmade = recipesOf(zones)
      .map((recipe) => this.sampleOf(recipe))
      .filter(({ buffer }) => !buffer);
    if (unmade.length === 0) return true;
    this.queue = [...new Set([...unmade, ...this.queue])];
    return false;
  }

  /** It is finished on the spot if need be. Every buffer claims `SAMPLE_RATE`, whatever its own. */
  bufferOf(source: Recipe | RecordedSample): AudioBuffer {
    if (!isRecipe(source)) {
      const buffer = this.recorded.get(source.channels) ?? copyOf(source);
      this.recorded.set(source.channels, buffer);
      return buffer;
    }
    const sample = this.sampleOf(source);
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

function recipesOf(zones: readonly PatchZone[]): Recipe[] {
  return zones.map(({ sample }) => sample).filter(isRecipe);
}

function textsOf(recipes: readonly Recipe[]): Set<string> {
  return new Set(recipes.map((recipe) => JSON.stringify(recipe)));
}

/** More than two channels are mixed down to one. */
function copyOf({ channels }: RecordedSample): AudioBuffer {
  const numberOfChannels = channels.length === 2 ? 2 : 1;
  const length = channels[0]?.length ?? 1;
  const buffer = new AudioBuffer({ length, numberOfChannels, sampleRate: SAMPLE_RATE });
  for (const [index, wave] of channels.entries()) {
    const sum = buffer.getChannelData(index % numberOfChannels);
    const scale =
      (wave instanceof Int16Array ? 2 ** -15 : 1) * (numberOfChannels / channels.length);
    for (let at = 0; at < length; at++) sum[at] = (sum[at] ?? 0) + (wave[at] ?? 0) * scale;
  }
  return buffer;
}

function advance(sample: Sample): void {
  const { done, value } = sample.work.next();
  if (!done) return;
  sample.buffer = new AudioBuffer({ length: value.length, sampleRate: SAMPLE_RATE });
  sample.buffer.copyToChannel(value, 0);
}
