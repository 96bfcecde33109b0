// The commands that listen, with their options and their help: a console, and a relay.
import { Option, type Command } from 'commander';
import { redisAddressOf } from '../server/spectators/feed/redis-address';
import { dataOption, lazily } from './parts';
import { wholeNumber } from './values';

const RELAY_PLACES = { usual: 5000, most: 100_000 };

export function addServerCommands(program: Command): void {
  listening(program.command('serve'), 4100)
    .description('run the console, migrating its database first')
    .option('--no-mdns', 'do not advertise to kiosks, even when other machines can connect')
    .addOption(dataOption())
    .option('--countdown <seconds>', 'before each launch and resume', wholeNumber(1, 10), 5)
    .option('--demo', 'keep bot missions running, on throwaway data')
    .addOption(redisOption("publish the spectators' feed to this Redis or Valkey, for relays"))
    .hook('preAction', readRedisUrl)
    .action(lazily(async () => (await import('./serve')).serve));

  listening(program.command('relay'), 4200)
    .description("serve /watch to a crowd, from a console's feed")
    .addOption(redisOption("the Redis or Valkey of the console's --redis").makeOptionMandatory())
    .option(
      '--spectators <count>',
      'how many it lets in',
      wholeNumber(1, RELAY_PLACES.most),
      RELAY_PLACES.usual,
    )
    .hook('preAction', readRedisUrl)
    .action(lazily(async () => (await import('./relay')).relay));
}

function listening(command: Command, port: number): Command {
  return command
    .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), port)
    .option('--host <address>', '0.0.0.0 lets other machines connect', '127.0.0.1')
    .option('--tls-cert <file>', 'serve HTTPS with this certificate and its chain, in PEM form')
    .option('--tls-key <file>', "the certificate's private key, in PEM form")
    .hook('preAction', requireTlsPair);
}

function requireTlsPair(command: Command): void {
  const { tlsCert, tlsKey } = command.opts();
  if ((tlsCert === undefined) !== (tlsKey === undefined)) {
    command.error('error: --tls-cert and --tls-key must be given together');
  }
}

function redisOption(description: string): Option {
  return new Option('--redis <url>', description).env('PODBAY_REDIS');
}

/** It is no parser of the option's, since Commander quotes what those refuse, password and all. */
function readRedisUrl(command: Command): void {
  const { redis } = command.opts<{ redis?: string }>();
  if (redis === undefined) return;
  const address = redisAddressOf(redis);
  if (!address) {
    command.error(
      'error: --redis (or PODBAY_REDIS) must be redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. Percent-encode any punctuation in the password.',
    );
  }
  command.setOptionValue('redis', address);
}
