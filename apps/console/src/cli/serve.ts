// `podbay serve`.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { destination, pino } from 'pino';
import { forkBotHost } from '../server/running/bot-host-process';
import { startConsole, type RunningConsole } from '../server/start-console';
import { catchInterrupts } from './interrupts';
import { print } from './output';

const POD_WAIT_SECONDS = 30;

interface ServeOptions {
  port: number;
  host: string;
  data: string;
  countdown: number;
  demo?: boolean;
}

export async function serve(options: ServeOptions): Promise<void> {
  const { port, host, data, countdown, demo = false } = options;
  const interrupted = once(catchInterrupts(), 'abort');
  const log = pino({ level: process.env.PODBAY_LOG ?? 'warn' }, destination({ fd: 2, sync: true }));
  const dataDir = demo ? mkdtempSync(join(tmpdir(), 'podbay-demo-')) : resolve(data);
  try {
    const running = await startConsole({
      dataDir,
      host,
      port,
      demo,
      log,
      countdownSeconds: countdown,
      podWaitSeconds: POD_WAIT_SECONDS,
      startBotHost: forkBotHost,
    });
    print(...welcome(running, dataDir, demo));
    await interrupted;
    await running.close();
  } finally {
    if (demo) rmSync(dataDir, { recursive: true, force: true });
  }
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
