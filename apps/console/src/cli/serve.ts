// `podbay serve`.
import { InputError } from '@podbay/formats';
import { lanOf } from '@podbay/station/mdns';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { crash, logCrashes } from '../server/logging/crashes';
import { logToStandardError } from '../server/logging/outlet';
import { tlsOf, type Tls } from '../server/http/tls';
import { forkBotHost } from '../server/running/bot-host-process';
import { JournalFile } from '../server/running/journal-file';
import { startConsole, type RunningConsole } from '../server/start-console';
import { isFileError } from '../server/storage/faults';
import { readVersion } from '../shipped';
import { readText } from './files';
import { catchInterrupts } from './interrupts';
import { print } from './output';

const POD_WAIT_SECONDS = 30;

interface ServeOptions {
  port: number;
  host: string;
  mdns: boolean;
  data: string;
  countdown: number;
  demo?: boolean;
  tlsCert?: string;
  tlsKey?: string;
}

export async function serve(options: ServeOptions): Promise<void> {
  const { port, host, data, countdown, demo = false } = options;
  const tls = readTls(options);
  const interrupted = once(catchInterrupts(), 'abort');
  const log = logToStandardError();
  logCrashes(log);
  // Past a limit on files' sizes a write should fail. write-file-atomic would have it end the process.
  process.on('SIGXFSZ', () => undefined);
  const dataDir = demo ? mkdtempSync(join(tmpdir(), 'podbay-demo-')) : resolve(data);
  try {
    const running = await startConsole({
      dataDir,
      host,
      port,
      tls,
      lan: options.mdns ? lanOf(networkInterfaces) : undefined,
      demo,
      log,
      countdownSeconds: countdown,
      podWaitSeconds: POD_WAIT_SECONDS,
      startBotHost: forkBotHost,
    });
    print(...welcome(running, dataDir, demo));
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

function readTls({ tlsCert, tlsKey }: ServeOptions): Tls | undefined {
  if (tlsCert === undefined || tlsKey === undefined) return undefined;
  return tlsOf(
    { file: tlsCert, text: readText(tlsCert) },
    { file: tlsKey, text: readText(tlsKey) },
  );
}

function welcome(
  { url, lanUrls, setupLink }: RunningConsole,
  dataDir: string,
  demo: boolean,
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
    `  Data      ${dataDir}${demo ? ' (a demo: deleted when it stops)' : ''}`,
    '',
    'Press Ctrl-C to stop.',
  ];
}
