// Text as it arrives in files, and as people read it.
import { InputError } from './input-error';

// Every runtime that Podbay runs on has this, but the language's own types do not.
declare const TextDecoder: new (
  label: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

export function decodeText(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('this is not UTF-8 text; save it with the encoding UTF-8', { file });
  }
}

export function decodeWindowsText(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252', { fatal: false }).decode(bytes);
}

/** As `m:ss`, rounded down. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** As `+50` or `−50`. */
export function signed(points: number): string {
  return `${points < 0 ? '−' : '+'}${Math.abs(points)}`;
}

/** A limit on a size, as `64 kB` or `32 MB`. */
export function formatLimit(bytes: number): string {
  return bytes < 1024 ** 2 ? `${bytes / 1024} kB` : `${bytes / 1024 ** 2} MB`;
}
