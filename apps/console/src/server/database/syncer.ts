// Has the disk itself take what was written to a file, against a power cut, off the event loop.
import { open } from 'node:fs/promises';

export class Syncer {
  private latest: Promise<unknown> = Promise.resolve();
  private waiting: Promise<void> | undefined;

  constructor(private readonly path: string) {}

  /** Resolves once all that is written so far is safe. Calls that wait together share one sync. */
  sync(): Promise<void> {
    if (this.waiting) return this.waiting;
    const waiting = this.latest.then(() => {
      this.waiting = undefined;
      return syncPath(this.path, 'r+');
    });
    this.latest = waiting.catch(() => undefined);
    return (this.waiting = waiting);
  }
}

/** A new file's name is its folder's to keep. Windows can sync no folder, and needs to sync none. */
export function syncFolder(path: string): Promise<void> {
  return syncPath(path, 'r').catch(() => undefined);
}

async function syncPath(path: string, flags: 'r' | 'r+'): Promise<void> {
  try {
    const file = await open(path, flags);
    await file.sync().finally(() => file.close());
  } catch (error) {
    // What has been deleted has nothing left to lose.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  }
}
