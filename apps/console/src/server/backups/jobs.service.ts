// Lets one backup or restore run at a time, and calls it off when the console stops.
import { ConflictException, Injectable, type OnModuleDestroy } from '@nestjs/common';

@Injectable()
export class BackupJobs implements OnModuleDestroy {
  private readonly closing = new AbortController();
  private current: { name: string; done: Promise<unknown> } | undefined;

  get isBusy(): boolean {
    return this.current !== undefined || this.closing.signal.aborted;
  }

  /** @param name as the start of a sentence, such as `A restore`. */
  async run<T>(name: string, job: (signal: AbortSignal) => Promise<T>): Promise<T> {
    if (this.isBusy) {
      const other = this.current?.name ?? 'A restart';
      throw new ConflictException(`${other} is under way. Try again when it is done.`);
    }
    const done = job(this.closing.signal).finally(() => (this.current = undefined));
    this.current = { name, done };
    return done;
  }

  async onModuleDestroy(): Promise<void> {
    this.closing.abort();
    await this.current?.done.catch(() => undefined);
  }
}
