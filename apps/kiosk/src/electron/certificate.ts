// Whether a certificate is the one that staff accepted for this kiosk's console.
import { createHash, X509Certificate } from 'node:crypto';
import type { Trust } from '../shell/desktop';

export function isAccepted(trust: Trust | null, hostname: string, pem: string): boolean {
  if (!trust?.keyHash) return false;
  // Chromium gives an IPv6 address without its brackets.
  if (![hostname, `[${hostname}]`].includes(new URL(trust.origin).hostname)) return false;
  const key = new X509Certificate(pem).publicKey.export({ type: 'spki', format: 'der' });
  return createHash('sha256').update(key).digest('base64') === trust.keyHash;
}
