// The text files that maps, mechs and scenarios are written in. They share one flat namespace that
// ignores case, and refer to each other by file name; folders are only for people.
import { InputError } from '../input-error';
import { NotationReader, type Value } from '../notation/reader';
import { parseOnce } from './parse-once';

/** File text by lower-case file name. */
export type ContentFiles = Readonly<Record<string, string>>;

/** Opens files, and remembers which: those are what a mission takes to its stations and spool. */
export class Content {
  private readonly opened = new Map<string, NotationReader>();

  constructor(private readonly files: ContentFiles) {}

  /** The files with this extension, without it, in order. */
  list(extension: string): string[] {
    return Object.keys(this.files)
      .filter((file) => file.endsWith(extension))
      .map((file) => file.slice(0, -extension.length))
      .sort();
  }

  /** Opens a file by name, or the one that a line of another file names. */
  open(reference: string | Value): NotationReader {
    const file = typeof reference === 'string' ? reference : reference.name;
    const text = Object.hasOwn(this.files, file) ? this.files[file] : undefined;
    if (text === undefined) {
      const place = typeof reference === 'string' ? undefined : reference.place;
      throw new InputError(`the content has no file named ${file}`, place);
    }
    const reader =
      this.opened.get(file) ??
      new NotationReader(text, file, () => parseOnce(this.files, text, file));
    this.opened.set(file, reader);
    return reader;
  }

  /** Once every reader has had its turn, a key that none asked for is a slip of the pen. */
  refuseUnread(): void {
    for (const page of [...this.opened.values()].flatMap(({ pages }) => pages)) {
      const [stray] = page.unread();
      if (stray) throw new InputError(`[${page.name}] takes no ${stray.key}`, stray.place);
    }
  }

  openedFiles(): ContentFiles {
    return Object.fromEntries(Object.entries(this.files).filter(([file]) => this.opened.has(file)));
  }
}
