// Making secrets, and the hashes that are stored in their place.
import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { sha256Of } from '../../sha256';

const SCRYPT_COST = { N: 2 ** 15, r: 8, p: 3, maxmem: 64 * 1024 * 1024 };

/** In hex, so that it never starts with a dash that a command would take for an option. */
export function newSecret(bytes = 24): string {
  return randomBytes(bytes).toString('hex');
}

/** A random secret cannot be guessed, so a fast hash is enough, and can be looked up. */
export function hashSecret(secret: string): string {
  return sha256Of(secret);
}

export function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(hashSecret(a)), Buffer.from(hashSecret(b)));
}

let lastHash: Promise<unknown> = Promise.resolve();

/** One at a time, so that a crowd of guesses leaves threads free for a mission's journal. */
export function hashPassword(password: string, salt = newSecret(16)): Promise<string> {
  const hash = lastHash.then(() => stretch(password, salt));
  lastHash = hash.catch(() => undefined);
  return hash;
}

function stretch(password: string, salt: string): Promise<string> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, SCRYPT_COST, (error, key) =>
      error ? reject(error) : resolve(`scrypt:${salt}:${key.toString('hex')}`),
    );
  });
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  return sameSecret(await hashPassword(password, hash.split(':')[1]), hash);
}
