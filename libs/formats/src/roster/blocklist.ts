// Which callsigns a venue's blocklist catches. A line is a whole word, and a `*` at either end
// lets more come before or after it. Case, accents, spacing and look-alikes make no difference.
import { foldText } from './fold';

/** The letters that each may stand for. */
const LOOK_ALIKES: Record<string, string> = {
  '0': 'o',
  '1': 'il',
  '2': 'z',
  '3': 'e',
  '4': 'a',
  '5': 's',
  '6': 'g',
  '7': 't',
  '8': 'b',
  '9': 'g',
  '@': 'a',
  $: 's',
  '!': 'i',
  '|': 'il',
  '+': 't',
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

/** Lines are kept as a tree of their letters, so a long list is as quick as a short one. */
class Branch {
  readonly next = new Map<string, Branch>();
  readonly linesEnding: string[] = [];
}

export class Blocklist {
  private readonly root = new Branch();

  constructor(lines: readonly string[]) {
    for (const line of lines) {
      let branch = this.root;
      for (const letter of lettersOf(line)) {
        const next = branch.next.get(letter) ?? new Branch();
        branch.next.set(letter, next);
        branch = next;
      }
      branch.linesEnding.push(line);
    }
  }

  /** A line that blocks the callsign, if any does. */
  lineAgainst(callsign: string): string | undefined {
    if (this.root.next.size === 0) return undefined;
    for (const reading of readingsOf(callsign)) {
      const characters = [...reading];
      for (const start of characters.keys()) {
        const line = lineFrom(this.root, characters, start, start);
        if (line) return line;
      }
    }
    return undefined;
  }

  /** Why the callsign cannot be used, if it cannot. */
  fault(callsign: string): string | undefined {
    return this.lineAgainst(callsign) && `"${callsign}" is on the venue's blocklist`;
  }
}

/** A line below `branch` whose letters are the characters from `start` on. It has got as far as `at`. */
function lineFrom(
  branch: Branch,
  characters: string[],
  start: number,
  at: number,
): string | undefined {
  const character = characters[at];
  if (character === undefined) return undefined;
  if (character === ' ') {
    // Only what starts a word may be spaced out, or `*ass*` would catch "Texas Sam".
    const mayCross = at > start && isGap(characters[start - 1]);
    return mayCross ? lineFrom(branch, characters, start, at + 1) : undefined;
  }
  for (const letter of character + (LOOK_ALIKES[character] ?? '')) {
    const next = branch.next.get(letter);
    if (!next) continue;
    const line =
      next.linesEnding.find((ending) => fits(ending, characters, start, at + 1)) ??
      lineFrom(next, characters, start, at + 1);
    if (line) return line;
  }
  return undefined;
}

function fits(line: string, characters: string[], start: number, end: number): boolean {
  // "Pilot 455" has a number, and spells nothing.
  const isNumber = /^[\d ]+$/.test(characters.slice(start, end).join(''));
  return (
    (line.startsWith('*') || isGap(characters[start - 1])) &&
    (line.endsWith('*') || isGap(characters[end])) &&
    !(isNumber && /\p{L}/u.test(line))
  );
}

/** What lies beyond either end counts as one. */
function isGap(character = ' '): boolean {
  return character === ' ';
}

/** The ways to take a callsign as words: `Big$hot7` may be `big$hot 7` or `big hot 7`, too. */
function readingsOf(callsign: string): Set<string> {
  const spellings = new Set([callsign, callsign.normalize('NFKC').replace(CAPITAL_INSIDE, ' $&')]);
  const readings = [...spellings].flatMap((spelling) => {
    const words = foldText(spelling).replace(GAPS, ' ');
    const parted = words.replace(/\p{So}/gu, ' $& ').replace(NUMBER_AT_AN_END, ' $& ');
    return [words, parted, parted.replace(SYMBOLS, ' ')];
  });
  return new Set(readings);
}

function lettersOf(line: string): string[] {
  return [...foldText(line).replace(GAPS, '')];
}
