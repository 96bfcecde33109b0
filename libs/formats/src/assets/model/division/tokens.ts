// The words and signs of Division's text files, one at a time, each with its line.
import { InputError, type Place } from '../../../input-error';

const MAX_QUOTED = 40;
/** Each is a block, a vertex or a face, and takes far more room in memory than in the file. */
const MAX_BRACES = 1_000_000;
const SIGNS = new Set('(){}=');
/** A line's end, a gap, a comment, a quotation (which may lack its end), a sign or a word. */
const TOKEN = /\r\n?|\n|[^\S\r\n]+|[,;|]|\/\/.*|"[^"\r\n]*"?|[(){}=]|[^\s,;|(){}="/]+|\//y;

export class Tokens {
  /** Empty at the end of the file. */
  next = '';
  place: Place;
  private offset = 0;
  private line = 1;
  private braces = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {
    this.place = { file, line: 1 };
    this.take();
  }

  take(): string {
    const taken = this.next;
    this.next = '';
    while (this.next === '' && this.offset < this.text.length) {
      TOKEN.lastIndex = this.offset;
      const [token = ' '] = TOKEN.exec(this.text) ?? [];
      this.offset += token.length;
      if (/^[\r\n]/.test(token)) this.line++;
      else if (!/^([\s,;|]|\/\/)/.test(token)) this.next = token;
    }
    if (this.next !== '' && this.line !== this.place.line) {
      this.place = { file: this.file, line: this.line };
    }
    if (this.next === '{' && ++this.braces > MAX_BRACES) {
      throw new InputError(`expected at most ${MAX_BRACES} blocks, vertices and faces`, this.place);
    }
    return taken;
  }

  skip(sign: string): boolean {
    return this.next === sign && this.take() === sign;
  }

  /** Without its quotes. */
  word(what: string): string {
    if (this.next === '' || SIGNS.has(this.next)) throw this.expected(what);
    if (!this.next.startsWith('"')) return this.take();
    if (!this.next.slice(1).endsWith('"')) throw this.expected('a closing quote');
    return this.take().slice(1, -1);
  }

  expected(what: string): InputError {
    const found = this.next === '' ? 'the end of the file' : quoted(this.next);
    return new InputError(`expected ${what}, found ${found}`, this.place);
  }
}

/** For a message. */
export function quoted(text: string): string {
  return `"${text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text}"`;
}
