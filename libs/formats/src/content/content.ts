// The text files that maps, mechs and scenarios are written in. They share one flat namespace that
// ignores case, and refer to each other by file name; folders are only for people.
import { assetKindOf, readCard, type AssetCard, type AssetKind } from '../assets/card';
import { InputError } from '../input-error';
import { NotationReader, type PageReader, type Value } from '../notation/reader';
import { parseOnce } from './parse-once';

/** File text by lower-case file name. An asset's text is its card. */
export type ContentFiles = Readonly<Record<string, string>>;

/** What was made of some files, and which those were. */
interface Reading {
  value: unknown;
  files: string[];
}

const readings = new WeakMap<ContentFiles, Map<string, Reading>>();

/** Opens files, and remembers which: those are what a mission takes to its stations and spool. */
export class Content {
  private readonly opened = new Map<string, NotationReader>();
  /** Assets, and the files that `once` has stood in for. */
  private readonly spared = new Set<string>();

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

  /** The card of the asset that a line names, or that `file`, a word of it, does. */
  asset<Kind extends AssetKind>(value: Value, kind: Kind, file = value.name): AssetCard<Kind> {
    const refuse = (reason: string): InputError => new InputError(reason, value.place);
    const text = Object.hasOwn(this.files, file) ? this.files[file] : undefined;
    if (text === undefined) throw refuse(`the content has no file named ${file}`);
    const card = assetKindOf(file) && readCard(text, file);
    if (card?.kind !== kind) throw refuse(`${file} is no ${kind}`);
    for (const used of [file, ...card.needs]) this.spared.add(used);
    return card as AssetCard<Kind>;
  }

  /**
   * For what is slow to read and has its files to itself. The result is shared by all who ask this
   * set of files for that key, and must not be changed.
   */
  once<T>(key: string, read: (content: Content) => T): T {
    const known = readings.get(this.files) ?? new Map<string, Reading>();
    const reading = known.get(key) ?? this.readApart(read);
    readings.set(this.files, known.set(key, reading));
    for (const file of reading.files) this.spared.add(file);
    return reading.value as T;
  }

  /** Once every reader has had its turn, a key that none asked for is a slip of the pen. */
  refuseUnread(): void {
    for (const page of this.openedPages()) {
      const [stray] = page.unread();
      if (stray) throw new InputError(`[${page.name}] takes no ${stray.key}`, stray.place);
    }
  }

  /** In the order in which their files were opened. */
  openedPages(): PageReader[] {
    return [...this.opened.values()].flatMap(({ pages }) => pages);
  }

  openedFiles(): ContentFiles {
    const isUsed = (file: string): boolean => this.opened.has(file) || this.spared.has(file);
    return Object.fromEntries(Object.entries(this.files).filter(([file]) => isUsed(file)));
  }

  private readApart(read: (content: Content) => unknown): Reading {
    const apart = new Content(this.files);
    const value = read(apart);
    apart.refuseUnread();
    return { value, files: Object.keys(apart.openedFiles()) };
  }
}
