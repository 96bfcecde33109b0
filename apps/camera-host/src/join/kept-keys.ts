// The keys of this phone's requests, kept through reloads. Each scan opens a tab, and all share them.
import { signUpKeySchema } from '@podbay/formats';
import { openStorage } from '../open-storage';

const STORAGE_KEY = 'podbay.join.keys';

/** Not `randomUUID`, which plain HTTP does not have. */
export function newKey(): string {
  const words = crypto.getRandomValues(new Uint32Array(5));
  return Array.from(words, (word) => word.toString(36).padStart(7, '0')).join('');
}

export function keptKeys(): string[] {
  const keys = openStorage()?.getItem(STORAGE_KEY)?.split(' ') ?? [];
  return keys.filter((key) => signUpKeySchema.safeParse(key).success);
}

export function keepKey(key: string): void {
  openStorage()?.setItem(STORAGE_KEY, [...new Set([...keptKeys(), key])].join(' '));
}

export function dropKey(key: string): void {
  const others = keptKeys().filter((kept) => kept !== key);
  openStorage()?.setItem(STORAGE_KEY, others.join(' '));
}
