// One page of a `.snd` file: a patch, what starts and stops it, and what scales it.
import { InputError } from '../input-error';
import type { PageReader, Value } from '../notation/reader';
import { isLooped, NATURAL_NOTE, NOTES, withRecordingsLooped, type Patch } from './patch';
import type { PatchBook } from './patch-book';
import { partOf, readSpan } from './patch-options';
import type { FactType } from './sound-facts';

export type FactTest = { fact: string } & (
  { verb: 'is' | 'not'; words: readonly string[] } | { verb: 'above' | 'below'; limit: number }
);
/** A test is a trigger at the moment that it comes to hold. */
export type FactTrigger = FactTest | { fact: string; verb: 'changes' | 'rises' | 'falls' };

/** A straight line from one range to another, level beyond its ends. */
export interface FactScale {
  fact: string;
  from: readonly [number, number];
  to: readonly [number, number];
}

export interface SoundBinding {
  name: string;
  patch: Patch;
  /** It sounds for as long as its tests hold. Otherwise it plays once, to its end. */
  isHeld: boolean;
  trigger: FactTrigger | null;
  tests: readonly FactTest[];
  /** Of the bindings that name one group, only the first whose tests hold sounds. */
  group: string | null;
  volume: number;
  /** These multiply the volume, and those add to the note. */
  volumeBy: readonly FactScale[];
  note: number;
  noteBy: readonly FactScale[];
  /** Each playing is up to this many semitones off. */
  varySemitones: number;
  /** With one it is a cockpit sound, wherever its source is. */
  pan: number | null;
  /** It is at its full volume within this distance. */
  reachMetres: number;
  importance: number;
}

/** A binding whose text has been read. Its patch's assets are taken only when it is completed. */
export interface BindingDraft extends Pick<SoundBinding, 'tests'> {
  complete(): SoundBinding;
}

/** Gives a fact's name as its source spells it. `words` are what it is compared with. @throws InputError */
export type FactBinder = (fact: Value, types: readonly FactType[], words?: Value[]) => string;

const TESTS = ['is', 'not', 'above', 'below'] as const;
const CHANGES = ['changes', 'rises', 'falls'] as const;

export function readSoundBinding(
  page: PageReader,
  { patches, isLasting }: { patches: PatchBook; isLasting: boolean },
  bind: FactBinder,
): BindingDraft {
  const on = isLasting ? page.optional('on') : undefined;
  const isHeld = isLasting && !on;
  const number = (key: string, min: number, max: number): number | undefined =>
    page.optional(key)?.number({ min, max });
  const line = page.get('patch');
  const takePatch = patches.get(line.name);
  if (!takePatch) throw line.expected('the name of a patch or a sample');
  const binding = {
    name: page.label,
    isHeld,
    trigger: on ? readTrigger(on, bind) : null,
    tests: page.all('if').map((line) => readTest(line, bind)),
    group: page.optional('group')?.name ?? null,
    volume: number('volume', 0, 1) ?? 1,
    volumeBy: page.all('volumeBy').map((line) => readScale(line, bind, 0, 1)),
    note: page.optional('note')?.number(NOTES) ?? NATURAL_NOTE,
    noteBy: page.all('noteBy').map((line) => readScale(line, bind, -48, 48)),
    varySemitones: number('vary', 0, 12) ?? 0,
    pan: number('pan', -1, 1) ?? null,
    reachMetres: page.optional('reach')?.positive() ?? 40,
    importance: page.optional('importance')?.positive() ?? 1,
  };
  return {
    tests: binding.tests,
    complete: () => ({ ...binding, patch: fitted(takePatch(), isHeld, line) }),
  };
}

/** A loop that nothing stops would hold its voice for ever. A recording can be played either way. */
function fitted(written: Patch, isHeld: boolean, line: Value): Patch {
  const patch = withRecordingsLooped(written, isHeld);
  if (isLooped(patch) === isHeld) return patch;
  const { reason } = line.expected(
    isHeld ? 'a patch that loops, or an on= line' : 'a patch that does not loop',
  );
  throw new InputError(`${reason} of ${patch.place.file}`, line.place);
}

function wordsOf(line: Value, expected: string): [fact: Value, second: Value, ...rest: Value[]] {
  const [fact, second, ...rest] = line.text
    .split(/\s+/)
    .map((word) => partOf(line, line.key, word));
  if (!fact || !second) throw line.expected(expected);
  return [fact, second, ...rest];
}

function readTrigger(line: Value, bind: FactBinder): FactTrigger {
  const [fact, second, surplus] = wordsOf(line, 'an attribute and what it does');
  const verb = second.choice([...TESTS, ...CHANGES]);
  if (verb !== 'changes' && verb !== 'rises' && verb !== 'falls') return readTest(line, bind);
  if (surplus) throw line.expected(`nothing after ${verb}`);
  return {
    fact: bind(fact, verb === 'changes' ? ['number', 'boolean', 'string'] : ['number']),
    verb,
  };
}

function readTest(line: Value, bind: FactBinder): FactTest {
  const expected = 'an attribute, a comparison and what it is compared with';
  const [fact, second, ...operands] = wordsOf(line, expected);
  const verb = second.choice(TESTS);
  const [first, surplus] = operands;
  if (!first) throw line.expected(expected);
  if (verb === 'is' || verb === 'not') {
    const words = operands.map(({ name }) => name);
    return { fact: bind(fact, ['boolean', 'string'], operands), verb, words };
  }
  if (surplus) throw line.expected(`one number after ${verb}`);
  return { fact: bind(fact, ['number']), verb, limit: first.number() };
}

function readScale(line: Value, bind: FactBinder, min: number, max: number): FactScale {
  const expected = 'an attribute and two ranges, as in speed 0>30 0.5>1';
  const [fact, input, output, surplus] = wordsOf(line, expected);
  const from = readSpan(input, {});
  if (!output || surplus || from[0] === from[1]) throw line.expected(expected);
  return { fact: bind(fact, ['number']), from, to: readSpan(output, { min, max }) };
}
