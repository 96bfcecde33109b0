// A running mission's journal, in the data folder.
import {
  concatBytes,
  readJournal,
  splitJournal,
  type Journal,
  type Recording,
} from '@podbay/formats';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { ConsoleOptions } from '../core/options';

type Options = Pick<ConsoleOptions, 'dataDir' | 'log'>;

const FOLDER = 'journals';

export class JournalFile {
  private readonly path: string;
  private writtenLength = 0;
  /** What the disk has refused so far. The mission flies on, and each append tries again. */
  private unwritten: Uint8Array[] = [];

  constructor(
    missionId: number,
    private readonly options: Options,
  ) {
    this.path = join(options.dataDir, FOLDER, `${missionId}.journal`);
  }

  /** The ids of the missions that have a journal. */
  static list({ dataDir }: Options): number[] {
    const folder = join(dataDir, FOLDER);
    mkdirSync(folder, { recursive: true });
    return readdirSync(folder).flatMap(
      (name) => /^\d+(?=\.journal$)/.exec(name)?.map(Number) ?? [],
    );
  }

  /** Reads what an earlier run left, and goes on from its last sound record. @throws InputError */
  reopen(): Journal {
    const journal = readJournal(readFileSync(this.path), this.path);
    this.writtenLength = journal.soundLength;
    truncateSync(this.path, this.writtenLength);
    return journal;
  }

  append(bytes: Uint8Array): void {
    const isRetry = this.unwritten.length > 0;
    this.unwritten.push(bytes);
    try {
      if (isRetry) this.cutFailedWrite();
      const pending = concatBytes(this.unwritten);
      appendFileSync(this.path, pending);
      this.writtenLength += pending.length;
      this.unwritten = [];
    } catch (err) {
      if (!isRetry) this.options.log.error({ err }, `Could not write ${this.path}`);
    }
  }

  /** All that has been appended, whether or not the disk took it. */
  read(): Recording {
    const written =
      this.writtenLength > 0 ? [readFileSync(this.path).subarray(0, this.writtenLength)] : [];
    return splitJournal(concatBytes([...written, ...this.unwritten]), this.path);
  }

  /** Moves it to where no start will read or delete it. Gives that path, if there was a journal. */
  setAside(): string | undefined {
    if (!existsSync(this.path)) return undefined;
    const keptPath = `${this.path}.unreadable`;
    renameSync(this.path, keptPath);
    return keptPath;
  }

  delete(): void {
    rmSync(this.path, { force: true });
  }

  private cutFailedWrite(): void {
    mkdirSync(dirname(this.path), { recursive: true });
    appendFileSync(this.path, '');
    truncateSync(this.path, this.writtenLength);
  }
}
