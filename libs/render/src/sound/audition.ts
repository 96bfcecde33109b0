// Plays one patch at a time outside any mission, through the mixer that a mission would use.
import {
  Assets,
  Content,
  isLooped,
  NATURAL_NOTE,
  readPatchBook,
  readPatches,
  zonesOf,
  type AssetSource,
  type ContentFiles,
  type PatchZone,
} from '@podbay/formats';
import { Mixer } from './mixer';
import type { Voice } from './pool';
import { startVoice } from './voice';

export interface PatchListing {
  name: string;
  /** The `.pch` that it is in. */
  file: string;
  /** The WAV files and banks that it plays. One that is synthesised has none. */
  assets: string[];
  /** It sounds until it is released. */
  loops: boolean;
}

/** In order of name. @throws InputError */
export function listPatches(files: ContentFiles): PatchListing[] {
  return readPatches(new Content(files))
    .map((patch) => ({
      name: patch.name,
      file: patch.place.file,
      assets: [
        ...new Set(patch.parts.flatMap(({ source }) => ('card' in source ? source.card.file : []))),
      ],
      loops: isLooped(patch),
    }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export class Audition {
  /** It is made for the first note, since a browser lets only a click or a key start sound. */
  private output: { context: AudioContext; mixer: Mixer } | null = null;
  private voice: Voice | null = null;
  private zones: readonly PatchZone[] = [];
  /** Of the latest patch to be chosen. */
  private assets = new Assets({});
  private choices = 0;

  constructor(
    private readonly files: ContentFiles,
    private readonly source: AssetSource,
  ) {}

  /** Fetches what a patch needs, makes it the one that plays, and gives its zones. */
  async choose(name: string): Promise<readonly PatchZone[]> {
    const choice = ++this.choices;
    this.stop();
    this.zones = [];
    const content = new Content(this.files);
    const patch = readPatchBook(content).get(name)?.();
    const assets = this.assetsFor(content.openedFiles());
    await assets.load(this.source);
    const zones = patch ? zonesOf(patch, assets) : [];
    if (choice === this.choices) {
      this.zones = zones;
      this.output?.mixer.samples.expect(zones);
    }
    return zones;
  }

  /** It takes over from the last note. Gives the seconds that it will last: a loop's are infinite. */
  play(note = NATURAL_NOTE): number {
    this.stop();
    const { context, mixer } = (this.output ??= openOutput());
    void context.resume();
    const mix = { gain: 1, rate: 2 ** ((note - NATURAL_NOTE) / 12), pan: 0, outside: null };
    this.voice = startVoice(mixer, this.zones, note, mix, context.currentTime);
    return (this.voice?.seconds ?? 0) / mix.rate;
  }

  /** Lets a loop fade by its release time. Anything else plays to its end, as in a mission. */
  release(): void {
    const { voice, output } = this;
    if (!output || voice?.seconds !== Infinity) return;
    voice.cut(voice.release(output.context.currentTime));
    this.voice = null;
  }

  stop(): void {
    if (this.output) this.voice?.cut(this.output.context.currentTime);
    this.voice = null;
  }

  dispose(): void {
    void this.output?.context.close();
    this.output = this.voice = null;
  }

  /** The presets of one bank are often heard one after another. */
  private assetsFor(files: ContentFiles): Assets {
    const assets = new Assets(files);
    const held = new Set(this.assets.cards.map(({ file }) => file));
    if (assets.cards.some(({ file }) => !held.has(file))) this.assets = assets;
    return this.assets;
  }
}

function openOutput(): { context: AudioContext; mixer: Mixer } {
  const context = new AudioContext();
  return { context, mixer: new Mixer(context) };
}
