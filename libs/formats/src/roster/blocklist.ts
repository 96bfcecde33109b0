// Which callsigns a venue's blocklist catches. A line is a whole word, and a `*` at either end
// lets more come before or after it. Case, accents, spacing and look-alikes make no difference.
import { foldText } from './fold';

const LOOK_ALIKES: Record<string, string> = {
  a: '4@',
  b: '8',
  e: '3',
  g: '69',
  i: '1!|',
  l: '1|',
  o: '0',
  s: '5$',
  t: '7+',
  z: '2',
};

const GAPS = /[^\p{L}\p{M}\p{N}\p{So}@$!|+]+|!+(?!\S)/gu;
const SYMBOLS = /[\p{So}@$!|+]/gu;
/** A digit inside a word stands for a letter, so only those at its ends are set apart. */
const NUMBER_AT_AN_END = /(?<!\S)\d+|\d+(?!\S)/g;
const CAPITAL_INSIDE = /(?<=\p{Ll})\p{Lu}/gu;

export function blockedLineFault(line: string): string | undefined {
  if (/[^*]\*+[^*]/.test(line)) return `"${line}": a * goes at the start or the end of a line`;
  return lettersOf(line).length === 0 ? `"${line}": a line needs a letter or a digit` : undefined;
}

export class Blocklist {
  private readonly pattern: RegExp;

  constructor(private readonly lines: readonly string[]) {
    this.pattern = patternOf(lines);
  }

  /** The first line that blocks the callsign, if any does. */
  lineAgainst(callsign: string): string | undefined {
    if (this.lines.length === 0) return undefined;
    const readings = readingsOf(callsign);
    if (!this.pattern.test(readings)) return undefined;
    return this.lines.find((line) => patternOf([line]).test(readings));
  }

  /** Why the callsign cannot be used, if it cannot. */
  fault(callsign: string): string | undefined {
    return this.lineAgainst(callsign) && `"${callsign}" is on the venue's blocklist`;
  }
}

/** The ways to take a callsign as words, a line for each: `Big$hot7` may be `big$hot 7`, too. */
function readingsOf(callsign: string): string {
  const spellings = new Set([callsign, callsign.normalize('NFKC').replace(CAPITAL_INSIDE, ' $&')]);
  const readings = [...spellings].flatMap((spelling) => {
    const words = foldText(spelling).replace(GAPS, ' ');
    const parted = words.replace(/\p{So}/gu, ' $& ').replace(NUMBER_AT_AN_END, ' $& ');
    return [words, parted, parted.replace(SYMBOLS, ' ')];
  });
  return [...new Set(readings)].join('\n');
}

/** Only what starts a word may be spaced out, or `*ass*` would catch "Texas Sam". */
function patternOf(lines: readonly string[]): RegExp {
  const starting = lines.map((line) => sourceOf(line, ' *'));
  const inside = lines.filter((line) => line.startsWith('*')).map((line) => sourceOf(line, ''));
  return new RegExp([`(?<!\\S)(?:${starting.join('|')})`, ...inside].join('|'), 'u');
}

function sourceOf(line: string, gap: string): string {
  const letters = lettersOf(line);
  const classes = letters.map((letter) => `[${letter}${LOOK_ALIKES[letter] ?? ''}]`);
  // "Pilot 455" has a number, and spells nothing.
  const notAllDigits = /\p{L}/u.test(line) ? `(?<!(?:\\d *){${letters.length}})` : '';
  return classes.join(gap) + notAllDigits + (line.endsWith('*') ? '' : '(?!\\S)');
}

function lettersOf(line: string): string[] {
  return [...foldText(line).replace(GAPS, '')];
}
