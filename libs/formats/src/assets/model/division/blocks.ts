// The syntax that Division's VGF and VMF share: blocks of `KEYWORD (KEY=value ...) { ... }`.
import { InputError, type Place } from '../../../input-error';
import { parseNumber } from '../../../notation/reader';
import { decodeText, decodeWindowsText } from '../../../text';
import { quoted, Tokens } from './tokens';

const DIVISION_MARK = 'DIV-VIZ2';

/** Words that are separated by commas, such as a vertex's numbers. */
export interface Row {
  place: Place;
  words: string[];
}

/** Its own words are those between its braces, as in `DIFFUSE { 1, 0, 0 }`. */
export interface Block extends Row {
  /** In capitals, as its attributes' keys are. */
  keyword: string;
  attributes: Map<string, Row>;
  blocks: Block[];
  /** Those in braces of their own. */
  rows: Row[];
}

const MAX_DEPTH = 16;
/** DOS ends a text file with this. */
const END_OF_FILE = '\x1a';

/** The blocks at the top of a file. @throws InputError */
export function readBlocks(bytes: Uint8Array, file: string): Block[] {
  const [text = ''] = textOf(bytes, file).split(END_OF_FILE, 1);
  const tokens = new Tokens(text, file);
  if (tokens.next.toUpperCase() !== DIVISION_MARK) throw tokens.expected(DIVISION_MARK);
  tokens.take();
  const blocks: Block[] = [];
  while (tokens.next !== '') {
    if (!isKeyword(tokens.next)) throw tokens.expected('a keyword');
    blocks.push(readBlock(tokens, { place: tokens.place, keyword: tokens.take() }, 1));
  }
  return blocks;
}

/** Refuses any block but these, so that nothing is left out unawares. */
export function only(blocks: readonly Block[], keywords: readonly string[]): readonly Block[] {
  const stray = blocks.find(({ keyword }) => !keywords.includes(keyword));
  if (!stray) return blocks;
  const expected = keywords.length > 0 ? `one of: ${keywords.join(', ')}` : 'no block here';
  throw new InputError(`found ${quoted(stray.keyword)}; expected ${expected}`, stray.place);
}

/** The blocks inside one that holds nothing else. */
export function blocksIn(block: Block, keywords: readonly string[]): readonly Block[] {
  const [stray] = block.words.length > 0 ? [block] : block.rows;
  if (!stray) return only(block.blocks, keywords);
  const reason = `${block.keyword} holds only ${keywords.join(', ')}, each with its braces`;
  throw new InputError(`${reason}; found ${quoted(stray.words.join(', '))}`, stray.place);
}

/** The rows inside a block that holds nothing else. */
export function rowsIn({ keyword, place, words, blocks, rows }: Block): readonly Row[] {
  only(blocks, []);
  if (words.length === 0) return rows;
  throw new InputError(`${keyword} holds only { rows }; found ${quoted(words.join(', '))}`, place);
}

export function expected(what: string, { words, place }: Row): InputError {
  return new InputError(`expected ${what}, found ${quoted(words.join(', '))}`, place);
}

/** `what` says what they should be, and `accepts` whether they are. */
export function numbersOf(
  row: Row,
  what: string,
  accepts: (numbers: readonly number[]) => boolean,
): number[] {
  const numbers = row.words.map(parseNumber);
  if (numbers.every((one) => Number.isFinite(Math.fround(one))) && accepts(numbers)) return numbers;
  throw expected(what, row);
}

/** In lower case. */
export function nameOf({ attributes }: Block): string {
  return attributes.get('NAME')?.words.join(' ').toLowerCase() ?? '';
}

/** An exporter of the time wrote its comments and names in the machine's own code page. */
function textOf(bytes: Uint8Array, file: string): string {
  try {
    return decodeText(bytes, file);
  } catch (error) {
    if (bytes.includes(0)) throw error;
    return decodeWindowsText(bytes);
  }
}

function readBlock(tokens: Tokens, head: Pick<Block, 'keyword' | 'place'>, depth: number): Block {
  const { place } = head;
  const keyword = head.keyword.toUpperCase();
  if (depth > MAX_DEPTH) throw new InputError(`blocks are over ${MAX_DEPTH} deep here`, place);
  const attributes = tokens.skip('(') ? readAttributes(tokens) : new Map<string, Row>();
  const block: Block = { keyword, place, attributes, words: [], blocks: [], rows: [] };
  if (!tokens.skip('{')) throw tokens.expected(`{ after ${quoted(keyword)}`);

  while (!tokens.skip('}')) {
    if (tokens.next === '') throw new InputError(`${quoted(keyword)} has no closing }`, place);
    const at = tokens.place;
    if (tokens.skip('{')) {
      block.rows.push({ place: at, words: readRow(tokens) });
      continue;
    }
    const mayOpen = isKeyword(tokens.next);
    const word = tokens.word('a keyword, a value or }');
    if (mayOpen && ['(', '{'].includes(tokens.next)) {
      block.blocks.push(readBlock(tokens, { keyword: word, place: at }, depth + 1));
    } else block.words.push(word);
  }
  return block;
}

function readRow(tokens: Tokens): string[] {
  const words: string[] = [];
  while (!tokens.skip('}')) words.push(tokens.word('a number or }'));
  return words;
}

/** A value runs on until the next `KEY=`. */
function readAttributes(tokens: Tokens): Map<string, Row> {
  const attributes = new Map<string, Row>();
  let value: Row | undefined;
  while (!tokens.skip(')')) {
    const { place } = tokens;
    const word = tokens.word('KEY=value or )');
    if (tokens.skip('=')) {
      value = attributes.get(word.toUpperCase()) ?? { place, words: [] };
      attributes.set(word.toUpperCase(), value);
    } else if (value) value.words.push(word);
    else throw expected('KEY=value', { place, words: [word] });
  }
  return attributes;
}

function isKeyword(token: string): boolean {
  return /^[a-z]/i.test(token);
}
