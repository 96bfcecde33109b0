// Typed look-ups in a notation file. Every refusal names the file, the line and what was expected.
import { InputError, type Place } from '../input-error';
import { parseNotation, type Page, type ParsedEntry, type ParsedPage } from './notation';

export type Vec3 = readonly [x: number, y: number, z: number];

export interface Limits {
  min?: number;
  max?: number;
}

/** A value is refused, and these are some that would have been taken. */
export class WrongValue extends InputError {
  constructor(
    { reason, place }: InputError,
    readonly wouldDo: readonly string[],
  ) {
    super(reason, place);
  }
}

/** One `key=value` line, ready to be read as what it should be. */
export class Value {
  constructor(
    private readonly entry: ParsedEntry,
    private readonly file: string,
  ) {}

  get key(): string {
    return this.entry.key;
  }

  get text(): string {
    return this.entry.value;
  }

  /** For names, which ignore case. */
  get name(): string {
    return this.text.toLowerCase();
  }

  get place(): Place {
    return { file: this.file, line: this.entry.line };
  }

  expected(what: string): InputError {
    return new InputError(`${this.key}: expected ${what}, found "${this.text}"`, this.place);
  }

  number(limits: Limits = {}): number {
    const number = parseNumber(this.text);
    if (!isWithin(number, limits)) throw this.outside('a number', limits);
    return number;
  }

  positive(): number {
    const number = parseNumber(this.text);
    if (!(number > 0)) throw this.expected('a number above 0');
    return number;
  }

  integer(limits: Limits = {}): number {
    const number = parseNumber(this.text);
    if (!Number.isSafeInteger(number) || !isWithin(number, limits)) {
      throw this.outside('a whole number', limits);
    }
    return number;
  }

  /** Files give angles in degrees where the format is ours; the program holds radians. */
  degrees(limits: Limits = {}): number {
    return (this.number(limits) * Math.PI) / 180;
  }

  numbers(count?: number): number[] {
    const numbers = this.words().map(parseNumber);
    if (numbers.some(Number.isNaN) || numbers.length !== (count ?? numbers.length)) {
      throw this.expected(`${count === undefined ? '' : `${count} `}numbers separated by spaces`);
    }
    return numbers;
  }

  vector(): Vec3 {
    return this.numbers(3) as [number, number, number];
  }

  words(): string[] {
    return this.name.split(/\s+/);
  }

  flag(): boolean {
    return this.choice(['yes', 'no']) === 'yes';
  }

  /** The choice as the list spells it. `word` picks one word of a longer value instead. */
  choice<const T extends string>(choices: readonly T[], word = this.name): T {
    const choice = choices.find((candidate) => candidate.toLowerCase() === word);
    if (choice !== undefined) return choice;
    const found = word === this.name ? this.text : word;
    const reason = `unknown ${this.key} "${found}"; expected one of: ${choices.join(', ')}`;
    throw new WrongValue(new InputError(reason, this.place), choices);
  }

  /** The position of the item that this value names. */
  indexIn(items: readonly { name: string }[], word = this.name): number {
    const names = items.map(({ name }) => name);
    return names.indexOf(this.choice(names, word));
  }

  private outside(kind: string, limits: Limits): InputError {
    const bounds = [limits.max, limits.min].filter((bound) => bound !== undefined);
    return new WrongValue(this.expected(kind + describeLimits(limits)), bounds.map(String));
  }
}

/** One page. It remembers which keys were asked for, so that the rest can be kept or refused. */
export class PageReader {
  private readonly asked = new Set<string>();

  constructor(
    private readonly page: ParsedPage,
    private readonly file: string,
  ) {}

  get name(): string {
    return this.page.name;
  }

  /** What follows the kind in a name such as `[zone torso]`, in lower case. */
  get label(): string {
    return this.spelledLabel.toLowerCase();
  }

  get spelledLabel(): string {
    return this.name.replace(/^\S+\s*/, '');
  }

  get place(): Place {
    return { file: this.file, line: this.page.line };
  }

  fault(reason: string): InputError {
    return new InputError(`[${this.name}] ${reason}`, this.place);
  }

  /** Every value of a repeated key, or with no key, every value on the page. */
  all(key?: string): Value[] {
    const wanted = key?.toLowerCase();
    const entries = this.page.entries.filter(
      (entry) => wanted === undefined || entry.key.toLowerCase() === wanted,
    );
    for (const entry of entries) this.asked.add(entry.key.toLowerCase());
    return entries.map((entry) => new Value(entry, this.file));
  }

  /** The first value of a key. One left blank counts as not given. */
  optional(key: string): Value | undefined {
    const [first] = this.all(key);
    return first?.text === '' ? undefined : first;
  }

  get(key: string): Value {
    const value = this.optional(key);
    if (!value) throw this.fault(`expected a value for ${key}`);
    return value;
  }

  unread(): Value[] {
    return this.page.entries
      .filter((entry) => !this.asked.has(entry.key.toLowerCase()))
      .map((entry) => new Value(entry, this.file));
  }

  /** How many of its lines have been asked for. */
  countRead(): number {
    return this.page.entries.filter(({ key }) => this.asked.has(key.toLowerCase())).length;
  }

  /** What nobody asked for, as a page to write back. */
  remainder(): Page {
    return {
      name: this.name,
      entries: this.unread().map(({ key, text }) => ({ key, value: text })),
    };
  }
}

export class NotationReader {
  readonly pages: readonly PageReader[];

  constructor(
    text: string,
    readonly file: string,
    parse: (text: string, file: string) => ParsedPage[] = parseNotation,
  ) {
    this.pages = parse(text, file).map((page) => new PageReader(page, file));
  }

  optional(name: string): PageReader | undefined {
    return this.pages.find((page) => page.name.toLowerCase() === name.toLowerCase());
  }

  get(name: string): PageReader {
    const page = this.optional(name);
    if (!page) throw new InputError(`expected a [${name}] page`, { file: this.file, line: 1 });
    return page;
  }

  /** The pages named `[kind label]`. */
  ofKind(kind: string): PageReader[] {
    return this.pages.filter((page) => page.name.toLowerCase().split(/\s/)[0] === kind);
  }
}

/** Stricter than `Number`, which takes the empty string, `0x10` and `Infinity`. */
export function parseNumber(text: string): number {
  const number = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(number) ? number : NaN;
}

function isWithin(number: number, { min = -Infinity, max = Infinity }: Limits): boolean {
  return number >= min && number <= max;
}

function describeLimits({ min, max }: Limits): string {
  if (min !== undefined && max !== undefined) return ` from ${min} to ${max}`;
  if (min !== undefined) return ` of at least ${min}`;
  return max === undefined ? '' : ` of at most ${max}`;
}
