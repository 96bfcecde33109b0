// A launched mission's journal in the data folder, as one run of the console leaves it for the next.
import {
  concatBytes,
  InputError,
  journalHead,
  readJournal,
  type Journal,
  type MissionFiles,
} from '@podbay/formats';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { JOURNALS_FOLDER } from '../core/data-folder';
import type { ConsoleOptions } from '../core/options';
import { setAsidePath } from '../damage/set-aside';

type Options = Pick<ConsoleOptions, 'dataDir'>;

export class JournalFile {
  readonly path: string;

  constructor(
    readonly missionId: number,
    private readonly options: Options,
  ) {
    this.path = join(options.dataDir, JOURNALS_FOLDER, `${missionId}.journal`);
  }

  /** The ids of the missions that have a journal. */
  static list({ dataDir }: Options): number[] {
    const folder = join(dataDir, JOURNALS_FOLDER);
    mkdirSync(folder, { recursive: true });
    return readdirSync(folder).flatMap(
      (name) => /^\d+(?=\.journal$)/.exec(name)?.map(Number) ?? [],
    );
  }

  /** Undefined when there is no journal. */
  writtenAt(): Date | undefined {
    return statSync(this.path, { throwIfNoEntry: false })?.mtime;
  }

  /**
   * Reads it, and cuts it where appending can go on. If damage has taken the mission's files, it is
   * given the spare ones. @throws InputError
   */
  reopen(spareFiles?: () => MissionFiles): Journal {
    const bytes = readFileSync(this.path);
    try {
      const journal = readJournal(bytes, this.path);
      if (journal.isDamaged) this.keepCopy(bytes);
      truncateSync(this.path, journal.soundLength);
      return journal;
    } catch (error) {
      if (!(error instanceof InputError) || !spareFiles) throw error;
      const head = journalHead(spareFiles());
      const journal = readJournal(concatBytes([bytes, head]), this.path);
      this.keepCopy(bytes);
      appendFileSync(this.path, head);
      return journal;
    }
  }

  /**
   * Leaves a mark beside it for as long as the work takes, so that a journal which takes the whole
   * process down, or hangs it, is not tried again. @throws InputError when the mark is there already.
   */
  tryOnce<T>(work: () => T): T {
    const mark = `${this.path}.restoring`;
    try {
      if (existsSync(mark)) throw new InputError('the console went down while reading its journal');
      ifThereIsRoom(() => writeFileSync(mark, ''));
      return work();
    } finally {
      rmSync(mark, { force: true });
    }
  }

  /** Moves it to where no start will read or delete it. Gives that path, if there was a journal. */
  setAside(): string | undefined {
    if (!existsSync(this.path)) return undefined;
    const keptPath = this.pathAside();
    renameSync(this.path, keptPath);
    return keptPath;
  }

  delete(): void {
    rmSync(this.path, { force: true });
  }

  private keepCopy(bytes: Uint8Array): void {
    ifThereIsRoom(() => writeFileSync(this.pathAside(), bytes));
  }

  private pathAside(): string {
    return setAsidePath(this.options.dataDir, basename(this.path));
  }
}

function ifThereIsRoom(write: () => void): void {
  try {
    write();
  } catch {
    // A full disk is no reason to give the mission up.
  }
}
