// Parsed content with its faults patched over, so that a reader can get past them to the next.
import type { Place } from '../input-error';
import type { ParsedEntry, ParsedPage } from '../notation/notation';

/** What a draft adds is on lines from here up, which no file has. */
const FIRST_MADE_UP_LINE = 10_000_000;

/** The page that a fault is on, and its line, unless the fault is the whole page's. */
export interface Spot {
  file: string;
  page: ParsedPage;
  entry: ParsedEntry | undefined;
}

/** Each change gives a new draft, which shares all that it does not touch. */
export class Draft {
  constructor(
    readonly pages: ReadonlyMap<string, ParsedPage[]>,
    /** As `file:line`. */
    private readonly guessed: readonly string[] = [],
    /** The names of the pages that were set aside, in lower case. */
    readonly setAside: readonly string[] = [],
    /** Files that stand in for missing ones. */
    private readonly borrowed: readonly string[] = [],
  ) {}

  find({ file, line }: Place): Spot | undefined {
    for (const page of this.pages.get(file) ?? []) {
      const entry = page.entries.find((each) => each.line === line);
      if (entry || page.line === line) return { file, page, entry };
    }
    return undefined;
  }

  /** Whether what stands there is the draft's doing, and not the author's. */
  isGuess({ file, line = 0 }: Place): boolean {
    return (
      line >= FIRST_MADE_UP_LINE ||
      this.guessed.includes(`${file}:${line}`) ||
      this.borrowed.includes(file)
    );
  }

  /** Gives a key this value, on the spot's line or on a new one. Null takes the line out. */
  withValue({ file, page, entry }: Spot, key: string, value: string | null): Draft {
    const line = entry?.line ?? this.madeUpLine();
    const guess = value === null ? [] : [{ key, value, line }];
    const entries = entry
      ? page.entries.flatMap((each) => (each === entry ? guess : each))
      : [...guess, ...page.entries];
    const pages = this.edit(file, (all) => all.with(all.indexOf(page), { ...page, entries }));
    const borrowed = this.pages.has(value ?? '') ? [...this.borrowed, value ?? ''] : this.borrowed;
    return new Draft(pages, [...this.guessed, `${file}:${line}`], this.setAside, borrowed);
  }

  withPage(file: string, name: string): Draft {
    const line = this.madeUpLine();
    const pages = this.edit(file, (all) => [...all, { name, line, entries: [] }]);
    return new Draft(pages, [...this.guessed, `${file}:${line}`], this.setAside, this.borrowed);
  }

  withoutPage({ file, page }: Spot): Draft {
    const pages = this.edit(file, (all) => all.filter((each) => each !== page));
    const setAside = [...this.setAside, page.name.toLowerCase()];
    return new Draft(pages, this.guessed, setAside, this.borrowed);
  }

  private edit(file: string, change: (pages: ParsedPage[]) => ParsedPage[]): Draft['pages'] {
    return new Map(this.pages).set(file, change(this.pages.get(file) ?? []));
  }

  private madeUpLine(): number {
    return FIRST_MADE_UP_LINE + this.guessed.length;
  }
}
