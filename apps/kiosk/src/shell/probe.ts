// Asks an address which console it is, before any page or secret goes there.
import { consoleIdentitySchema, type ConsoleIdentity } from '@podbay/formats';
import { createHash } from 'node:crypto';
import http from 'node:http';
import https from 'node:https';
import { json } from 'node:stream/consumers';
import { TLSSocket } from 'node:tls';

const TIMEOUT_MS = 5000;

export interface Certificate {
  /** As `openssl x509 -fingerprint -sha256` prints it. */
  fingerprint: string;
  keyHash: string;
  /** By an authority that Node trusts, for this address. */
  isVouchedFor: boolean;
}

export type Answer =
  | { kind: 'console'; identity: ConsoleIdentity; certificate: Certificate | null }
  | { kind: 'none'; detail: string };

const CAUSES: Record<string, string> = {
  EAI_AGAIN: 'Its name cannot be looked up.',
  ECONNREFUSED: 'Nothing is listening at this address.',
  ECONNRESET: 'It hung up. Its address may need https://.',
  EHOSTUNREACH: 'Its machine is off, or is not on this network.',
  ENETUNREACH: 'This station has no network.',
  ENOTFOUND: 'No machine has this name.',
  EPROTO: 'It does not speak HTTPS.',
};

export async function probe(origin: string, signal: AbortSignal): Promise<Answer> {
  try {
    const response = await get(`${origin}/api/discovery`, signal);
    const certificate = response.socket instanceof TLSSocket ? read(response.socket) : null;
    const { data } = consoleIdentitySchema.safeParse(await json(response).catch(() => null));
    if (data) return { kind: 'console', identity: data, certificate };
    return { kind: 'none', detail: `What answers is not a console (${response.statusCode}).` };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { kind: 'none', detail: CAUSES[code] ?? message };
  }
}

function get(url: string, signal: AbortSignal): Promise<http.IncomingMessage> {
  // The request carries nothing, and `judgeAnswer` decides about the certificate.
  const options = { agent: false, rejectUnauthorized: false, timeout: TIMEOUT_MS, signal };
  return new Promise((resolve, reject) => {
    const request = (url.startsWith('https:') ? https : http).get(url, options, resolve);
    request.on('error', reject);
    request.on('timeout', () => request.destroy(new Error('It does not answer.')));
  });
}

function read(socket: TLSSocket): Certificate {
  const certificate = socket.getPeerX509Certificate();
  if (!certificate) throw new Error('It has no certificate.');
  const key = certificate.publicKey.export({ type: 'spki', format: 'der' });
  return {
    fingerprint: certificate.fingerprint256,
    keyHash: createHash('sha256').update(key).digest('base64'),
    isVouchedFor: socket.authorized,
  };
}
