// Finds the Redis server that the relays' test and benchmark start. Both run from the checkout's root.
import { spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';

/** Where it is installed for a user who is not root. */
export const OWN_REDIS = resolve('node_modules/.cache/redis');

/**
 * `PODBAY_REDIS_SERVER`, or one on the path, or the checkout's own.
 * @returns {string | undefined}
 */
export function findRedis() {
  if (process.env.PODBAY_REDIS_SERVER) return process.env.PODBAY_REDIS_SERVER;
  return ['redis-server', 'valkey-server', join(OWN_REDIS, 'bin', 'redis-server')].find(
    (command) => spawnSync(command, ['--version']).status === 0,
  );
}
