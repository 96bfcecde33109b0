// Keeps a second kiosk out of a data folder. The lock is a local socket, which no dead process holds.
import { InputError } from '@podbay/formats';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, realpath, rm } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Makes the folder if need be, and returns what unlocks it. @throws InputError */
export async function lockKiosk(dataDir: string): Promise<() => void> {
  // It holds the station's secret.
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch(({ code }: { code: string }) => {
    throw new InputError(`cannot make a data folder here (${code}); choose another with --data`, {
      file: dataDir,
    });
  });
  // A socket's path must be short, so it cannot be in the folder itself.
  const hash = createHash('sha256').update(await realpath(dataDir));
  const name = `podbay-kiosk-${hash.digest('hex').slice(0, 16)}`;
  const isWindows = process.platform === 'win32';
  const path = isWindows ? `\\\\.\\pipe\\${name}` : join(tmpdir(), `${name}.sock`);

  if (await answers(path)) {
    throw new InputError(
      `another kiosk is running on ${dataDir}; quit it, or give this one its own --data`,
    );
  }
  if (!isWindows) await rm(path, { force: true });
  const server = createServer((socket) => socket.destroy()).listen(path);
  await once(server, 'listening');
  return () => server.close();
}

async function answers(path: string): Promise<boolean> {
  const socket = connect(path);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}
