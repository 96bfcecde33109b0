// A certificate and its key, checked as a pair before the console listens with them.
import { InputError } from '@podbay/formats';
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { createSecureContext } from 'node:tls';

const WARNING_MS = 14 * 24 * 60 * 60 * 1000;

export interface Tls {
  /** In PEM, with any chain. */
  cert: string;
  key: string;
  certificate: X509Certificate;
}

interface PemFile {
  file: string;
  text: string;
}

/** @throws InputError that names the file at fault. */
export function tlsOf(cert: PemFile, key: PemFile): Tls {
  const certificate = checking(
    cert,
    'this is not a certificate in PEM form',
    () => new X509Certificate(cert.text),
  );
  const privateKey = checking(
    key,
    'this is not a private key in PEM form, with no passphrase',
    () => createPrivateKey(key.text),
  );
  if (!certificate.checkPrivateKey(privateKey)) {
    throw new InputError(`this is not the key of ${cert.file}`, { file: key.file });
  }
  const pair = { cert: cert.text, key: key.text };
  checking(cert, 'its chain is damaged, or its key is too weak', () => createSecureContext(pair));
  return { ...pair, certificate };
}

/** What to call the machine at this address, so that a browser accepts the certificate. */
export function certifiedHost({ certificate }: Tls, ip: string): string {
  if (certificate.checkIP(ip)) return ip;
  const names = [...(certificate.subjectAltName ?? '').matchAll(/DNS:([\w.-]+)/g)];
  return names.map(([, name]) => name).find((name) => name !== 'localhost') ?? ip;
}

/** For the operator, from a fortnight before the certificate runs out. */
export function expiryWarningOf({ certificate }: Tls, nowMs: number): string | null {
  const end = new Date(certificate.validTo);
  if (end.getTime() - nowMs > WARNING_MS) return null;
  const verb = end.getTime() > nowMs ? 'runs' : 'ran';
  const day = end.toISOString().slice(0, 10);
  return `The TLS certificate ${verb} out on ${day}. Renew it and restart the console, or stations cannot connect.`;
}

function checking<T>({ file }: PemFile, fault: string, read: () => T): T {
  try {
    return read();
  } catch {
    throw new InputError(fault, { file });
  }
}
