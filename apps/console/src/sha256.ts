// The hash that files, secrets and keys are known by. It is stored, and so must never change.
import { createHash } from 'node:crypto';

export function sha256Of(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex');
}
