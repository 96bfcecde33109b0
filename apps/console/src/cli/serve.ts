// `podbay serve`.
import { InputError } from '@podbay/formats';
import { lanOf } from '@podbay/station/mdns';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { crash, logCrashes } from '../server/logging/crashes';
import { logToStandardError } from '../server/logging/outlet';
import { forkBotHost } from '../server/running/bot-host-process';
import { JournalFile } from '../server/running/journal-file';
import type { RedisAddress } from '../server/spectators/feed/redis-address';
import { startConsole, type RunningConsole } from '../server/start-console';
import { isFileError } from '../server/storage/faults';
import { readVersion } from '../shipped';
import { catchInterrupts } from './interrupts';
import { print } from './output';
import { readTls, type TlsFiles } from './tls-files';

const POD_WAIT_SECONDS = 30;

interface ServeOptions extends TlsFiles {
  port: number;
  host: string;
  mdns: boolean;
  data: string;
  countdown: number;
  demo?: boolean;
  redis?: RedisAddress;
}

export async function serve(options: ServeOptions): Promise<void> {
  const { port, host, data, countdown, redis, demo = false } = options;
  const tls = readTls(options);
  const interrupted = once(catchInterrupts(), 'abort');
  const log = logToStandardError();
  logCrashes(log);
  // Past a limit on files' sizes a write should fail. write-file-atomic would have it end the process.
  process.on('SIGXFSZ', () => undefined);
  if (redis) await (await import('../server/spectators/feed/feed-link')).FeedLink.check(redis);
  const dataDir = demo ? mkdtempSync(join(tmpdir(), 'podbay-demo-')) : resolve(data);
  try {
    const running = await startConsole({
      dataDir,
      host,
      port,
      tls,
      redis,
      lan: options.mdns ? lanOf(networkInterfaces) : undefined,
      demo,
      log,
      countdownSeconds: countdown,
      podWaitSeconds: POD_WAIT_SECONDS,
      startBotHost: forkBotHost,
    });
    print(...welcome(running, dataDir, options));
    log.info({ event: 'console.started', version: readVersion() }, `Serving ${running.url}`);
    await interrupted;
    await running.close();
    log.info({ event: 'console.stopped' }, 'Stopped');
    for (const id of demo ? [] : JournalFile.list({ dataDir })) {
      print(`Mission ${id} is kept as it stands. Start the console again to go on with it.`);
    }
  } catch (error) {
    // A folder that it may not use is a refusal too, which no restart would mend.
    if (error instanceof InputError || isFileError(error)) throw error;
    crash(log, error);
  } finally {
    if (demo) rmSync(dataDir, { recursive: true, force: true });
  }
}

function welcome(
  { url, lanUrls, setupLink }: RunningConsole,
  dataDir: string,
  { demo, redis }: ServeOptions,
): string[] {
  const stations =
    lanUrls.length > 0
      ? lanUrls.map((lanUrl) => `  Stations  ${lanUrl}/station`)
      : [`  Stations  ${url}/station (for other machines, start with --host 0.0.0.0)`];
  return [
    `Podbay is running at ${url}`,
    '',
    ...(setupLink
      ? ['Open this link to create the admin. It works once:', `  ${setupLink}`, '']
      : []),
    ...stations,
    ...(redis ? [`  Relays    through Redis at ${redis.name}, database ${redis.database}`] : []),
    `  Data      ${dataDir}${demo ? ' (a demo: deleted when it stops)' : ''}`,
    '',
    'Press Ctrl-C to stop.',
  ];
}
