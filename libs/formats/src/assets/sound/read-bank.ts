// Placeholder.
import type { SoundBank } from './sound';

export function readBank(bytes: Uint8Array, file: string): SoundBank {
  throw new Error(`${file}: ${bytes.length}`);
}
