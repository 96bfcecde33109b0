// The hash that spools, packs and assets are known by.
import { createHash } from 'node:crypto';

export function sha256Of(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex');
}
