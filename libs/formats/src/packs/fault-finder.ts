// Finds every fault in some content with readers that stop at their first. Each fault is noted and
// then patched over, with whichever guess lets the reader get furthest, and the files are read again.
import { Content, type ContentFiles } from '../content/content';
import { withPages } from '../content/parse-once';
import { InputError } from '../input-error';
import { Draft, type Spot } from './draft';
import { Echoes } from './echoes';
import { EMPTY_FILE, guessesFor, missingKeyOf, missingPageOf } from './guesses';
import { parseFiles, type ParsedFiles } from './parse-files';
import { problemAt, problemOf, type Problem } from './problem';

/** How many characters may be read over again, for one subject and for them all. */
const PATIENCE = { each: 30_000_000, all: 100_000_000 };
/** What any reading is charged, however little it opens. */
const LEAST_CHARACTERS = 15_000;

export type Reader<T> = (content: Content, files: ContentFiles) => T;

/** What came of reading a subject: a map, say, with all the files that it names. */
export interface Outcome<T> {
  /** Only for a subject with no fault. */
  value: T | undefined;
  /** What was read in the end, guesses and all. */
  patched: T | undefined;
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
  private readonly parsed: ParsedFiles;
  private spent = 0;

  /** `unreadable` are files that were left out for a fault that has been told already. */
  constructor(files: ContentFiles, unreadable: readonly string[] = []) {
    this.parsed = parseFiles({ ...files, [EMPTY_FILE]: '' }, unreadable);
  }

  /** The faults of notation, which need no reader. */
  get garbled(): readonly Problem[] {
    return this.parsed.problems;
  }

  /** The files with this extension that can be read, without it. */
  list(extension: string): string[] {
    return new Content(this.parsed.files).list(extension);
  }

  /** `subject` is the file that takes the blame for a fault with no place. */
  read<T>(subject: string, reader: Reader<T>): Outcome<T> {
    const first = this.attempt(new Draft(this.parsed.pages), reader, subject);
    const echoes = new Echoes(this.parsed);
    const limit = Math.min(this.spent + PATIENCE.each, PATIENCE.all);
    const problems = new Map<string, Problem>();
    let last = first;

    while (last.fault) {
      const { fault, draft } = last;
      const problem = problemOf(fault, subject);
      // A clip that is short of a hundred frames has one fault.
      const gist = `${problem.file}:${problem.line}:${problem.message.replace(/\d+/g, '')}`;
      if (problems.has(gist)) break;
      if (!echoes.isEcho(fault, draft)) problems.set(gist, problem);
      echoes.note(fault, draft);
      if (this.spent > limit) {
        problems.set('', problemAt({ file: problem.file }, 'the check of this file stopped early'));
        break;
      }
      const next = this.patch(fault, draft, (patched) => this.attempt(patched, reader, subject));
      if (!next) break;
      last = next;
    }
    const { fault, content, draft } = last;
    return {
      value: first.value,
      patched: last.value,
      problems: [...problems.values(), ...(fault ? echoes.missingFilesIn(content, draft) : [])],
      strays: fault ? [] : echoes.straysIn(content, draft),
      opened: Object.keys({ ...first.content.openedFiles(), ...content.openedFiles() }),
      isWhole: !fault,
    };
  }

  private attempt<T>(draft: Draft, reader: Reader<T>, subject: string): Attempt<T> {
    const files = withPages(this.parsed.files, draft.pages);
    const content = new Content(files);
    let result: Pick<Attempt<T>, 'value' | 'fault'>;
    try {
      result = { value: reader(content, files) };
    } catch (error) {
      const { message } = problemOf(error, subject);
      result = { fault: error instanceof InputError ? error : new InputError(message) };
    }
    const sizes = Object.values({ [subject]: files[subject], ...content.openedFiles() });
    this.spent += sizes.reduce((sum, text) => sum + (text?.length ?? 0), LEAST_CHARACTERS);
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
