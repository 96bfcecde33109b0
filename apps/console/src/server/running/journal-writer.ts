// Appends to a mission's journal. What the disk refuses waits in memory, and the mission flies on.
import {
  concatBytes,
  journalHead,
  splitJournal,
  type MissionFiles,
  type Recording,
} from '@podbay/formats';
import { appendFileSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Alarms } from '../core/alarms';
import { Syncer, syncFolder } from '../database/syncer';
import type { JournalFile } from './journal-file';

const RETRY_DELAY_MS = 1000;

export class JournalWriter {
  private readonly syncer: Syncer;
  private readonly alarmKey: string;
  private unwritten: Uint8Array[] = [];
  /** Set from a failure until the next try. */
  private retry: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly file: JournalFile,
    private readonly alarms: Alarms,
    private writtenLength = 0,
  ) {
    this.syncer = new Syncer(file.path);
    this.alarmKey = `journal-${file.missionId}`;
  }

  append(bytes: Uint8Array): void {
    this.unwritten.push(bytes);
    if (!this.retry) this.write();
  }

  /** All that has been appended, whether or not the disk took it, and even if its head has since been lost. */
  read(files: MissionFiles): Recording {
    const { path } = this.file;
    const written =
      this.writtenLength > 0 ? [readFileSync(path).subarray(0, this.writtenLength)] : [];
    return splitJournal(concatBytes([journalHead(files), ...written, ...this.unwritten]), path);
  }

  close(): void {
    if (this.retry) this.write();
    this.isClosed = true;
    this.alarms.clear(this.alarmKey);
    clearTimeout(this.retry);
  }

  private write(): void {
    const { path } = this.file;
    const isRetry = this.retry !== undefined;
    clearTimeout(this.retry);
    this.retry = undefined;
    try {
      if (isRetry) this.cutFailedWrite();
      const pending = concatBytes(this.unwritten);
      appendFileSync(path, pending);
      if (this.writtenLength === 0) void syncFolder(dirname(path));
      this.writtenLength += pending.length;
      this.unwritten = [];
    } catch (error) {
      return this.fail(error);
    }
    this.syncer.sync().then(
      () => this.retry ?? this.alarms.clear(this.alarmKey),
      (error: unknown) => this.fail(error),
    );
  }

  private fail(error: unknown): void {
    if (this.isClosed) return;
    const { code, message } = error as NodeJS.ErrnoException;
    this.alarms.raise(this.alarmKey, {
      level: 'alarm',
      message: `Could not write the journal of mission ${this.file.missionId} (${code ?? message}). It flies on, but a restart would lose it. Keep the console running, and check its disk.`,
    });
    this.retry ??= setTimeout(() => this.write(), RETRY_DELAY_MS);
  }

  private cutFailedWrite(): void {
    const { path } = this.file;
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, '');
    truncateSync(path, this.writtenLength);
  }
}
