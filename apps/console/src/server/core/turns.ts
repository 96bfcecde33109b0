// Runs whatever changes stations, bays and missions one job at a time. What a job checks is then
// still true when it writes, so a double click or a retried request acts once.
import { Injectable, type BeforeApplicationShutdown } from '@nestjs/common';
import { Changes } from './changes';
import { ConsoleOptions } from './options';

@Injectable()
export class Turns implements BeforeApplicationShutdown {
  private last: Promise<unknown> = Promise.resolve();
  private closing = false;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly changes: Changes,
  ) {}

  /** A job must not wait for another turn, which would come after its own. */
  take<T>(job: () => Promise<T>): Promise<T> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return result;
  }

  /** Takes a turn, and announces what it changed. */
  change<T>(job: () => Promise<T>): Promise<T> {
    return this.take(async () => {
      const result = await job();
      this.changes.state.next();
      return result;
    });
  }

  /** Gives a function that asks for a background job. Asking again while it waits adds nothing. */
  chore(name: string, job: () => Promise<void>): () => void {
    let waiting = false;
    const run = (): void => {
      this.take(async () => {
        waiting = false;
        if (!this.closing) await job();
      }).catch((err: unknown) => {
        this.options.log.error({ err }, `Could not ${name}`);
        this.changes.failures.next();
      });
    };
    return () => {
      // Only once the sockets have been read, so that news from many stations costs one run.
      if (!waiting) setImmediate(run);
      waiting = true;
    };
  }

  async beforeApplicationShutdown(): Promise<void> {
    this.closing = true;
    await this.last;
  }
}
