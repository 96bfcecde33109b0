import { generateKeyPairSync, type X509Certificate } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { expect, test } from 'vitest';
import { certifiedHost, expiryWarningOf, tlsOf, type Tls } from './tls';

const CERT = rootCertificates[0] ?? '';
const { privateKey } = generateKeyPairSync('ed25519');
const PEM = { type: 'pkcs8', format: 'pem' } as const;
const KEY = String(privateKey.export(PEM));
const LOCKED_KEY = String(
  privateKey.export({ ...PEM, cipher: 'aes-128-cbc', passphrase: 'secret' }),
);

const having = (certificate: Partial<X509Certificate>): Tls => ({ certificate }) as Tls;

test.each([
  ['the two swapped', KEY, CERT, /^cert.pem: this is not a certificate/],
  ['a certificate cut short', CERT.slice(0, 200), KEY, /^cert.pem: this is not a certificate/],
  ['an empty key', CERT, '', /^key.pem: this is not a private key/],
  ['a key with a passphrase', CERT, LOCKED_KEY, /^key.pem: .* no passphrase/],
  ["another's key", CERT, KEY, /^key.pem: this is not the key of cert.pem/],
])('%s is refused by name', (_, cert, key, fault) => {
  expect(() => tlsOf({ file: 'cert.pem', text: cert }, { file: 'key.pem', text: key })).toThrow(
    fault,
  );
});

test("links use the certificate's name for an address that it does not cover", () => {
  const tls = having({
    subjectAltName:
      'DNS:*.venue.example, DNS:localhost, DNS:pods.venue.example, IP Address:192.0.2.1',
    checkIP: (ip) => (ip === '192.0.2.1' ? ip : undefined),
  });
  expect(certifiedHost(tls, '192.0.2.1')).toBe('192.0.2.1');
  expect(certifiedHost(tls, '192.0.2.2')).toBe('pods.venue.example');
});

test('the warning comes a fortnight before the end', () => {
  const tls = having({ validTo: 'Mar 20 00:00:00 2030 GMT' });
  expect(expiryWarningOf(tls, Date.parse('2030-03-05'))).toBeNull();
  expect(expiryWarningOf(tls, Date.parse('2030-03-06'))).toContain('runs out on 2030-03-20');
  expect(expiryWarningOf(tls, Date.parse('2030-03-21'))).toContain('ran out on 2030-03-20');
});
