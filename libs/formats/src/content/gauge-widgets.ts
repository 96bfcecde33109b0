// One line of a gauge file: a widget, what it is bound to, and its options.
import { LEVELS, type Level } from '../egg/egg';
import { PageReader, type Value } from '../notation/reader';
import type { Content } from './content';
import { readGaugeArt, type GaugeArt } from './gauge-art';
import { readColor } from './paints';
import { partOf, readSpan } from './patch-options';

export const TONES = ['faint', 'dim', 'normal', 'bright', 'inverse'] as const;
export type Tone = (typeof TONES)[number];
export const LISTS = ['ranking', 'kills', 'messages'] as const;
/** Anything smaller cannot be read from the seat. */
export const MIN_TEXT_SIZE = 13;

/** A round widget that is any smaller has no radius left inside its rim, and a canvas throws. */
const MIN_ROUND_SIZE = 16;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Lettering {
  size: number;
  align: 'left' | 'center' | 'right';
}

/** With no words and no bound, it holds when the attribute is true, above 0 or not empty. */
export interface GaugeCondition {
  attribute: Value;
  isNegated: boolean;
  words: readonly Value[];
  bound: { side: 1 | -1; at: number } | null;
}

type Range = readonly [from: number, to: number];
/** Rows of `#` and `.`, from the top. */
export type Dots = readonly string[];

export type WidgetLook =
  | ({ kind: 'label' | 'lamp'; text: string } & Lettering)
  | ({ kind: 'text' } & Lettering)
  | ({ kind: 'number'; times: number; plus: number; decimals: number; format: string } & Lettering)
  | ({ kind: 'choice'; says: readonly { word: Value; text: string }[] } & Lettering)
  | { kind: 'bar'; range: Range; cells: number }
  | { kind: 'arc' | 'dial' | 'temperature'; range: Range }
  | { kind: 'switch' | 'pointer' | 'rings' | 'linemap' | 'contacts' | 'objective' | 'image' }
  | { kind: 'diagram'; of: 'own' | 'target' }
  | { kind: 'list'; of: (typeof LISTS)[number] }
  | { kind: 'raster'; dots: Dots }
  | { kind: 'plate'; style: 'fill' | 'frame' | 'cursor' };

export interface Widget {
  look: WidgetLook;
  line: Value;
  /** What it shows, and the types that it can show. */
  source: { attribute: Value; types: readonly ('number' | 'boolean' | 'string')[] } | null;
  /** Drawn in place of its own look. */
  art: GaugeArt | null;
  box: Box;
  /** A tone of the display's phosphor, or `#rrggbb`. */
  ink: string;
  levels: readonly Level[];
  /** In a group that repeats, the classes of subsystem that have it. */
  classes: Value | null;
  when: readonly GaugeCondition[];
  /** When all of these hold, and there are any, it is lit or hatched. */
  alarm: readonly GaugeCondition[];
  fade: Value | null;
}

const ROUND = ['arc', 'dial', 'pointer', 'rings', 'linemap', 'contacts', 'objective'] as const;
const NUMERIC = ['number', 'bar', 'temperature', ...ROUND] as const;
const WORDY = ['text', 'choice', 'switch'] as const;
const TAKING_ART = ['lamp', 'dial', 'pointer'] as const;
export const WIDGET_KINDS = [
  ...NUMERIC,
  ...WORDY,
  'label',
  'lamp',
  'diagram',
  'list',
  'raster',
  'image',
  'plate',
] as const;
type Kind = (typeof WIDGET_KINDS)[number];

/** @throws InputError */
export function readWidget(
  line: Value,
  rasters: ReadonlyMap<string, Dots>,
  content: Content,
): Widget {
  const kind = partOf(line, 'widget', line.key).choice(WIDGET_KINDS);
  const { first, options } = splitLine(line);
  const ink = options.optional('ink');
  const isIn = (kinds: readonly Kind[]): boolean => kinds.includes(kind);
  const type = isIn(NUMERIC) ? 'number' : 'string';
  const image = kind === 'image' ? first : isIn(TAKING_ART) && options.optional('image');
  const widget: Widget = {
    line,
    source: isIn(NUMERIC) || isIn(WORDY) ? { attribute: first, types: [type] } : null,
    art: image ? readGaugeArt(image, options, content) : null,
    box: readBox(options.get('box')),
    ink: ink?.text.startsWith('#') ? readColor(ink) : (ink?.choice(TONES) ?? 'normal'),
    levels: readLevels(options),
    classes: options.optional('for') ?? null,
    when: options.all('when').map(readCondition),
    alarm: (kind === 'lamp' ? [first] : options.all('alarm')).map(readCondition),
    fade: options.optional('fade') ?? null,
    // Last, because a choice takes every option that is left as one of its words.
    look: readLook(kind, first, options, rasters),
  };
  const [stray] = options.unread();
  if (stray) throw options.fault(`takes no ${stray.key}`);
  if (isIn(ROUND) && Math.min(widget.box.width, widget.box.height) < MIN_ROUND_SIZE) {
    throw options.get('box').expected(`a width and a height of ${MIN_ROUND_SIZE} or more`);
  }
  return widget;
}

/** `from` and `upTo` limit a group or a widget to some of the levels. */
export function readLevels(page: PageReader): Level[] {
  const from = LEVELS.indexOf(page.optional('from')?.choice(LEVELS) ?? 'novice');
  const upTo = LEVELS.indexOf(page.optional('upTo')?.choice(LEVELS) ?? 'expert');
  if (from > upTo) throw page.get('upTo').expected(`${LEVELS[from]} or a level above it`);
  return LEVELS.slice(from, upTo + 1);
}

export function readBox(value: Value): Box {
  const numbers = value.text
    .split(/\s*,\s*/)
    .map((text) => partOf(value, value.key, text).number());
  const [x = 0, y = 0, width = 0, height = 0] = numbers;
  if (numbers.length === 4 && width > 0 && height > 0) return { x, y, width, height };
  throw value.expected('x,y,width,height, with a width and a height above 0');
}

export function readCondition(value: Value): GaugeCondition {
  const [, not, name, sign, rest = ''] = /^(!?)([\w.]+)(?:([:<>])(.+))?$/.exec(value.text) ?? [];
  if (!name) throw value.expected('a condition such as leaking, !armed, state:off or level<0.2');
  const part = (text: string): Value => partOf(value, value.key, text);
  return {
    attribute: part(name),
    isNegated: not === '!',
    words: sign === ':' ? rest.split(',').map(part) : [],
    bound: sign && sign !== ':' ? { side: sign === '>' ? 1 : -1, at: part(rest).number() } : null,
  };
}

function readLook(
  kind: Kind,
  first: Value,
  options: PageReader,
  rasters: ReadonlyMap<string, Dots>,
): WidgetLook {
  const lettering = (align: Lettering['align'] = 'left'): Lettering => ({
    size: options.optional('size')?.number({ min: MIN_TEXT_SIZE, max: 120 }) ?? MIN_TEXT_SIZE,
    align: options.optional('align')?.choice(['left', 'center', 'right']) ?? align,
  });
  switch (kind) {
    case 'label':
      return { kind, text: first.text, ...lettering() };
    case 'lamp':
      return { kind, text: options.optional('text')?.text ?? '', ...lettering('center') };
    case 'text':
      return { kind, ...lettering() };
    case 'number':
      return { kind, ...readFigures(options), ...lettering('right') };
    case 'choice':
      return { kind, ...lettering(), says: readSayings(options) };
    case 'bar': {
      const cells = options.optional('cells')?.integer({ min: 1, max: 60 }) ?? 1;
      return { kind, range: readRange(options), cells };
    }
    case 'arc':
    case 'dial':
    case 'temperature':
      return { kind, range: readRange(options) };
    case 'diagram':
      return { kind, of: first.choice(['own', 'target']) };
    case 'list':
      return { kind, of: first.choice(LISTS) };
    case 'raster':
      return { kind, dots: rasters.get(first.choice([...rasters.keys()])) ?? [] };
    case 'plate':
      return { kind, style: first.choice(['fill', 'frame', 'cursor']) };
    default:
      return { kind };
  }
}

function readFigures(
  options: PageReader,
): Pick<WidgetLook & { kind: 'number' }, 'times' | 'plus' | 'decimals' | 'format'> {
  const format = options.optional('format');
  if (format && !format.text.includes('#')) throw format.expected('a # where the number goes');
  return {
    times: options.optional('times')?.number() ?? 1,
    plus: options.optional('plus')?.number() ?? 0,
    decimals: options.optional('decimals')?.integer({ min: 0, max: 4 }) ?? 0,
    format: format?.text ?? '#',
  };
}

function readSayings(options: PageReader): { word: Value; text: string }[] {
  const says = options
    .unread()
    .map(({ key }) => options.get(key))
    .map((value) => ({ word: partOf(value, 'word', value.key), text: value.text }));
  if (says.length === 0) throw options.fault('expected word=TEXT for each word that it shows');
  return says;
}

function readRange(options: PageReader): Range {
  const value = options.optional('range');
  if (!value) return [0, 1];
  const [from, to] = readSpan(value, {});
  if (from === to) throw value.expected('two different numbers with > between them');
  return [from, to];
}

/** Unlike a sound file's options, these keep their case, and may be quoted to hold spaces. */
function splitLine(line: Value): { first: Value; options: PageReader } {
  if (line.text.split('"').length % 2 === 0) throw line.expected('a closing quote');
  const [first = '', ...words] = line.text.match(/(?:"[^"]*"|[^\s"])+/g) ?? [];
  const unquoted = (text: string): string => text.replaceAll('"', '');
  const { file, line: number = 1 } = line.place;
  const entries = words.map((word) => {
    const [, key, value] = /^(\w+)=(.+)$/.exec(word) ?? [];
    if (!key || !value) throw line.expected(`key=value in place of "${word}"`);
    return { key, value: unquoted(value), line: number };
  });
  return {
    first: partOf(line, line.key, unquoted(first)),
    options: new PageReader({ name: `${line.key} ${first}`, line: number, entries }, file),
  };
}
