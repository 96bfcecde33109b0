// What a patch plays: a recipe, a WAV file or a bank's preset.
import type { AssetCard } from '../assets/card';
import type { LoopPoints } from '../assets/sound/sound';
import { InputError } from '../input-error';
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import type { PatchPart, PatchSource } from './patch';
import { partOf, readOptions, readSpan } from './patch-options';
import { readRecipe } from './patch-recipe';
import { NATURAL_NOTE, NOTES, readSampleShaping, readShaping } from './patch-shaping';

/** A part whose text has been read. Its asset is looked at, and so taken, only when it is asked for. */
export interface PartDraft extends Pick<PatchPart, 'shapings'> {
  takeSource(): PatchSource;
}

const PRESET_NUMBERS = { min: 0, max: 0xffff };
const PRESETS_SUGGESTED = 8;

export function readSample(page: PageReader, content: Content): PartDraft {
  const file = page.optional('file');
  if (!file) {
    const recipe = readRecipe(page);
    return { shapings: [], takeSource: () => ({ kind: 'recipe', recipe }) };
  }
  const points = page.optional('loopFrames');
  return {
    shapings: [readSampleShaping(page)],
    takeSource() {
      const card = content.asset(file, 'sound');
      const { frames } = card.facts;
      if (frames === 0) throw new InputError(`${card.file} has no sound in it`, file.place);
      return { kind: 'wav', card, loop: points ? readLoop(points, frames) : null };
    },
  };
}

export function readPreset(line: Value, bank: Value, content: Content): PartDraft {
  return readOptions(line, (first, options): PartDraft => {
    const numbers = first.text.split(':');
    if (numbers.length > 2) throw first.expected('NUMBER or BANK:NUMBER');
    const [number = 0, bankNumber = 0] = numbers
      .map((text) => partOf(line, line.key, text).integer(PRESET_NUMBERS))
      .reverse();
    const note = options.optional('note')?.integer(NOTES) ?? NATURAL_NOTE;
    const velocity = options.optional('velocity')?.integer({ ...NOTES, min: 1 }) ?? NOTES.max;
    return {
      shapings: [readShaping(options)],
      takeSource() {
        const card = content.asset(bank, 'bank');
        const index = findPreset(card, labelOf({ bank: bankNumber, number }), line);
        return { kind: 'preset', card, index, note, velocity };
      },
    };
  });
}

function readLoop(value: Value, frames: number): LoopPoints {
  const loop = readSpan(value, { min: 0, max: frames });
  if (loop[1] - loop[0] < 1) throw value.expected('a first frame and a later one, as in 100>900');
  return loop;
}

function labelOf({ bank, number }: { bank: number; number: number }): string {
  return bank === 0 ? `${number}` : `${bank}:${number}`;
}

function findPreset({ file, facts }: AssetCard<'bank'>, label: string, line: Value): number {
  const refuse = (reason: string): InputError => new InputError(reason, line.place);
  const labels = facts.presets.map(labelOf);
  const index = labels.indexOf(label);
  if (index < 0) {
    const some = labels.slice(0, PRESETS_SUGGESTED).join(', ') || 'none';
    const more =
      labels.length > PRESETS_SUGGESTED ? ' and more, which `podbay asset info` lists' : '';
    throw refuse(`${file} has no preset ${label}; it has ${some}${more}`);
  }
  const preset = `preset ${label} of ${file}`;
  if (facts.plays[index] === 'rom') {
    throw refuse(`${preset} cannot be played: its samples are in a sound card's ROM`);
  }
  if (facts.plays[index] === 'nothing') throw refuse(`${preset} plays no sample`);
  return index;
}
