// Keeps a console open through restores. Nothing that it remembers of the old data may outlive
// that data, so all of it is closed and opened again, on the same port and under the same lock.
import type { INestApplication } from '@nestjs/common';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ConsoleOptions } from '../core/options';
import { RestoreService } from './restore.service';
import { swapIn } from './swap';

interface Opened {
  app: INestApplication<Server>;
  close(): Promise<void>;
}

/** Gives what `open` first gave, with a `close` for whichever console is open by then. */
export async function openRestorable<T extends Opened>(
  options: ConsoleOptions,
  open: (options: ConsoleOptions) => Promise<T>,
): Promise<T> {
  const first = await open(options);
  const { port } = first.app.getHttpServer().address() as AddressInfo;
  let current: Promise<Opened> = Promise.resolve(first);
  let isClosing = false;

  const restartOn = async (old: Opened, workspace: string): Promise<Opened> => {
    await old.close();
    const outcome = trySwap(options.dataDir, workspace);
    const opened = await open({ ...options, port });
    opened.app.get(RestoreService).announce(outcome);
    follow(opened);
    return opened;
  };
  const follow = (opened: Opened): void => {
    opened.app.get(RestoreService).staged.subscribe((workspace) => {
      // Nothing catches a failure to open, so it ends the process, for its service to start again.
      if (!isClosing) current = restartOn(opened, workspace);
    });
  };
  follow(first);

  const close = async (): Promise<void> => {
    isClosing = true;
    await (await current).close();
  };
  return { ...first, close };
}

/** If it fails the console opens all the same: on the old data, or by finishing the swap. */
function trySwap(dataDir: string, workspace: string): string | undefined | Error {
  try {
    return swapIn(dataDir, workspace);
  } catch (error) {
    return error as Error;
  }
}
