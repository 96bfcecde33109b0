// `podbay relay`.
import { once } from 'node:events';
import { isIPv6 } from 'node:net';
import { startRelay } from '../relay/start-relay';
import { EXIT_CRASHED } from '../server/logging/crashes';
import { logToStandardError } from '../server/logging/outlet';
import type { RedisAddress } from '../server/spectators/feed/redis-address';
import { readVersion } from '../shipped';
import { catchInterrupts } from './interrupts';
import { print } from './output';
import { readTls, type TlsFiles } from './tls-files';

interface RelayOptions extends TlsFiles {
  redis: RedisAddress;
  port: number;
  host: string;
  spectators: number;
}

export async function relay(options: RelayOptions): Promise<void> {
  const { redis, host, port, spectators: places } = options;
  const tls = readTls(options);
  const interrupted = once(catchInterrupts(), 'abort');
  const log = logToStandardError();
  process.on('uncaughtException', (err) => {
    log.error({ event: 'relay.crashed', err }, 'The relay crashed');
    process.exit(EXIT_CRASHED);
  });
  const running = await startRelay({ redis, host, port, places, tls, log });
  const url = `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${running.port}`;
  print(
    `Podbay is relaying at ${url}/watch`,
    '',
    `  Feed      Redis at ${redis.name}, database ${redis.database}`,
    `  Places    ${places}`,
    '',
    'Press Ctrl-C to stop.',
  );
  log.info({ event: 'relay.started', version: readVersion() }, `Relaying at ${url}`);
  await interrupted;
  await running.close();
  log.info({ event: 'relay.stopped' }, 'Stopped');
}
