// Words for how much is stored.
import type { Amount } from '@podbay/formats';
import { counted } from '../kit/words';

const UNITS = ['kB', 'MB', 'GB', 'TB'];

export function formatSize(bytes: number): string {
  const step = UNITS.findLastIndex((_, index) => index === 0 || bytes >= 1000 ** (index + 1));
  const size = bytes / 1000 ** (step + 1);
  return `${size.toFixed(step > 0 && size < 100 ? 1 : 0)} ${UNITS[step]}`;
}

/** As `3 spools (4.4 MB)`, or `no spools`. */
export function formatAmount({ count, bytes }: Amount, noun: string): string {
  return count === 0 ? `no ${noun}s` : `${counted(count, noun)} (${formatSize(bytes)})`;
}
