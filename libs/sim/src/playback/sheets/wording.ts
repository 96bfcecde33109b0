// Puts what happened into words, without repeating a sentence until its theme has run out.
import { formatClock, itemAt, type StoryBeat } from '@podbay/formats';
import type { Random } from '../../random';
import { PHRASES, type Theme } from './phrases';

export type Blanks = Record<string, StoryBeat['words'][number]>;

export class Wording {
  private readonly unused = new Map<Theme, string[]>();

  constructor(private readonly random: Random) {}

  /** It passes over the sentences that have a blank with nothing to fill it. */
  say(theme: Theme, blanks: Blanks): StoryBeat['words'] {
    const canFill = (phrase: string): boolean =>
      piecesOf(phrase).every((piece, index) => index % 2 === 0 || piece in blanks);
    const fresh = this.unused.get(theme)?.filter(canFill) ?? [];
    const choices = fresh.length > 0 ? fresh : PHRASES[theme].filter(canFill);
    const phrase = itemAt(choices, Math.floor(this.random() * choices.length));
    this.unused.set(
      theme,
      choices.filter((other) => other !== phrase),
    );
    return piecesOf(phrase)
      .map((piece, index) => (index % 2 === 0 ? piece : (blanks[piece] ?? '')))
      .filter((word) => word !== '');
  }
}

/** Words and the names of blanks, by turns. */
function piecesOf(phrase: string): string[] {
  return phrase.split(/[{}]/);
}

export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  const figure = count.toLocaleString('en-GB').replace('-', '−');
  return `${figure} ${Math.abs(count) === 1 ? noun : plural}`;
}

export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return `${number}${(!isTeen && ['th', 'st', 'nd', 'rd'][number % 10]) || 'th'}`;
}

export function spanOf(seconds: number): string {
  return seconds < 120 ? countOf(Math.floor(seconds), 'second') : `${formatClock(seconds)} minutes`;
}

/** A title as it reads inside a sentence: "Left PPC" is "left PPC". */
export function inSentence(title: string): string {
  return title.replace(/^\p{Lu}(?=\p{Ll})/u, (initial) => initial.toLowerCase());
}
