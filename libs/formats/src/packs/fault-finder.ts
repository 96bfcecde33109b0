// Finds every fault in some content with readers that stop at their first. Each fault is noted and
// then patched over, with whichever guess lets the reader get furthest, and the files are read again.
// A fault that only a patch has caused is an echo: it is patched too, and never told.
import { Content, type ContentFiles } from '../content/content';
import { withPages } from '../content/parse-once';
import { InputError } from '../input-error';
import { parseNotation, type ParsedPage } from '../notation/notation';
import { Draft, type Spot } from './draft';
import { EMPTY_FILE, guessesFor, missingFileOf, missingKeyOf, missingPageOf } from './guesses';
import { packFileKindOf } from './pack-files';
import { problemAt, problemOf, type Problem } from './problem';

/** How many characters may be read over again, for one subject and for them all. */
const PATIENCE = { each: 30_000_000, all: 100_000_000 };
/** Of the lines of one file that cannot be parsed. */
const MAX_GARBLED_LINES = 100;

export type Reader<T> = (content: Content, files: ContentFiles) => T;

/** What came of reading a subject: a map, say, with all the files that it names. */
export interface Outcome<T> {
  /** Only for a subject with no fault. */
  value: T | undefined;
  problems: Problem[];
  /** Lines that no reader asked for. */
  strays: Problem[];
  opened: string[];
  /** False when there was a fault that no patch could get past. */
  isWhole: boolean;
}

interface Attempt<T> {
  draft: Draft;
  content: Content;
  value?: T;
  fault?: InputError;
  /** How many lines were read. */
  reach: number;
}

export class FaultFinder {
  /** The faults of notation, which need no reader. */
  readonly garbled: Problem[] = [];
  private readonly files: Record<string, string> = { [EMPTY_FILE]: '' };
  private readonly pages = new Map<string, ParsedPage[]>([[EMPTY_FILE, []]]);
  /** As `file:line`, the pages that lost a line in parsing, and so may seem to lack a key. */
  private readonly torn = new Set<string>();
  private readonly unreadable: Set<string>;
  private spent = 0;

  /** `unreadable` are files that were left out for a fault that has been told already. */
  constructor(files: ContentFiles, unreadable: readonly string[] = []) {
    this.unreadable = new Set(unreadable);
    for (const [file, text] of Object.entries(files)) {
      if (!this.unreadable.has(file)) this.add(file, text);
    }
  }

  /** The files with this extension that can be read, without it. */
  list(extension: string): string[] {
    return new Content(this.files).list(extension);
  }

  /** `subject` is the file that takes the blame for a fault with no place. */
  read<T>(subject: string, reader: Reader<T>): Outcome<T> {
    const first = this.attempt(new Draft(this.pages), reader, subject);
    const limit = Math.min(this.spent + PATIENCE.each, PATIENCE.all);
    const problems = new Map<string, Problem>();
    let last = first;

    while (last.fault) {
      const { fault, draft } = last;
      const problem = problemOf(fault, subject);
      // A clip that is short of a hundred frames has one fault.
      const gist = `${problem.file}:${problem.line}:${problem.message.replace(/\d+/g, '')}`;
      if (problems.has(gist)) break;
      if (!this.isEcho(fault, draft)) problems.set(gist, problem);
      if (this.spent > limit) {
        problems.set('', problemAt({ file: problem.file }, 'the check of this file stopped early'));
        break;
      }
      const next = this.patch(fault, draft, (patched) => this.attempt(patched, reader, subject));
      if (!next) break;
      last = next;
    }
    return {
      value: first.value,
      problems: [...problems.values(), ...(last.fault ? this.missingFilesOf(last) : [])],
      strays: last.fault ? [] : straysOf(last),
      opened: Object.keys({ ...first.content.openedFiles(), ...last.content.openedFiles() }),
      isWhole: !last.fault,
    };
  }

  private add(file: string, text: string): void {
    const faults: Problem[] = [];
    const onFault = (fault: InputError, page: ParsedPage | undefined): void => {
      if (faults.length >= MAX_GARBLED_LINES) throw fault;
      faults.push(problemOf(fault, file));
      this.torn.add(`${file}:${page?.line}`);
    };
    try {
      const isText = packFileKindOf(file) !== 'asset';
      if (isText) this.pages.set(file, parseNotation(text, file, onFault));
      this.files[file] = text;
    } catch (error) {
      faults.push(problemOf(error, file));
      this.unreadable.add(file);
    }
    this.garbled.push(...faults);
  }

  private attempt<T>(draft: Draft, reader: Reader<T>, subject: string): Attempt<T> {
    const files = withPages(this.files, draft.pages);
    const content = new Content(files);
    let result: Pick<Attempt<T>, 'value' | 'fault'>;
    try {
      result = { value: reader(content, files) };
    } catch (error) {
      const { message } = problemOf(error, subject);
      result = { fault: error instanceof InputError ? error : new InputError(message) };
    }
    const sizes = Object.values({ [subject]: files[subject], ...content.openedFiles() });
    this.spent += sizes.reduce((sum, text) => sum + (text?.length ?? 0), PATIENCE.each / 2000);
    const reach = content.openedPages().reduce((sum, page) => sum + page.countRead(), 0);
    return { draft, content, reach, ...result };
  }

  private patch<T>(
    fault: InputError,
    draft: Draft,
    attempt: (draft: Draft) => Attempt<T>,
  ): Attempt<T> | undefined {
    if (!fault.place || !draft.pages.has(fault.place.file)) return undefined;
    const page = missingPageOf(fault);
    if (page) {
      const wasTried = draft.setAside.includes(page.toLowerCase());
      return wasTried ? undefined : attempt(draft.withPage(fault.place.file, page));
    }
    const spot = draft.find(fault.place);
    if (!spot) return undefined;
    const key = spot.entry?.key ?? missingKeyOf(fault);
    if (key === undefined) return attempt(draft.withoutPage(spot));
    const guesses = guessesFor(fault, draft, spot, key);
    if (guesses.length === 0) return undefined;
    const drafts = guesses.map((guess) => draft.withValue(spot, key, guess));
    return bestOf(drafts, attempt, spot, key) ?? attempt(draft.withoutPage(spot));
  }

  private isEcho(fault: InputError, draft: Draft): boolean {
    const { place, reason } = fault;
    if (this.unreadable.has(missingFileOf(fault) ?? '')) return true;
    if (!place) return false;
    if (missingKeyOf(fault) && this.torn.has(`${place.file}:${place.line}`)) return true;
    return draft.isGuess(place) || draft.setAside.some((page) => isAbout(reason, page));
  }

  /** On the lines that a reader never came to. */
  private missingFilesOf({ content, draft }: Attempt<unknown>): Problem[] {
    const isMissing = (file: string): boolean =>
      /^\S+$/.test(file) &&
      ['text', 'asset'].includes(packFileKindOf(file)) &&
      !Object.hasOwn(this.files, file) &&
      !this.unreadable.has(file);
    return content
      .openedPages()
      .flatMap((page) => page.unread())
      .filter(({ name, place }) => isMissing(name) && !draft.isGuess(place))
      .map(({ name, place }) => problemAt(place, `the content has no file named ${name}`));
  }
}

/** Undefined when every guess is refused in its turn. */
function bestOf<T>(
  drafts: readonly Draft[],
  attempt: (draft: Draft) => Attempt<T>,
  { file, page }: Spot,
  key: string,
): Attempt<T> | undefined {
  const ends = new Set<string | undefined>();
  let best: Attempt<T> | undefined;
  for (const draft of drafts) {
    const tried = attempt(draft);
    const { fault } = tried;
    const place = fault?.place;
    const isNear = place?.file === file && draft.find(place)?.page.line === page.line;
    const lacked = fault && missingKeyOf(fault)?.toLowerCase();
    if (isNear && lacked === key.toLowerCase()) continue;
    if (place && draft.isGuess(place) && !lacked) continue;
    if (!best || isBetter(tried, best)) best = tried;
    // Where two guesses come to the same end, the guess has no part in it.
    if (!isNear && ends.has(fault?.message)) break;
    ends.add(fault?.message);
  }
  return best;
}

function isBetter(a: Attempt<unknown>, b: Attempt<unknown>): boolean {
  return !a.fault === !b.fault ? a.reach > b.reach : !a.fault;
}

/** Whether a refusal comes of a page's having been set aside: it wants that page, or its kind. */
function isAbout(reason: string, page: string): boolean {
  const [kind = '', ...label] = page.split(/\s+/);
  const name = label.join(' ') || kind;
  const said = reason.toLowerCase();
  return (
    said.includes(`"${name}"`) ||
    new RegExp(`\\[${kind.replace(/\W/g, '.')}\\b[^\\]]*\\] page`).test(said)
  );
}

function straysOf({ content, draft }: Attempt<unknown>): Problem[] {
  return content.openedPages().flatMap((page) => {
    const unread = page.unread().filter(({ place }) => !draft.isGuess(place));
    // A page of which nothing was read has a slip in its name, and that is one fault.
    return unread
      .slice(0, page.countRead() === 0 ? 1 : undefined)
      .map(({ key, place }) => problemAt(place, `[${page.name}] takes no ${key}`));
  });
}
