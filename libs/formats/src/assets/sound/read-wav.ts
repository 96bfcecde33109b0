// Placeholder.
import type { Waveform } from './sound';

export function readWav(bytes: Uint8Array, file: string): Waveform {
  throw new Error(`${file}: ${bytes.length}`);
}
