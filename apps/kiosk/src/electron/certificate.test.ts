import { expect, test } from 'vitest';
import { isAccepted } from './certificate';

const PEM = `-----BEGIN CERTIFICATE-----
MIIBOjCB7aADAgECAhR8zNlyZSCDFVrwETkYYykLrAdkJjAFBgMrZXAwEjEQMA4G
A1UEAwwHY29uc29sZTAgFw0yNjEyMzExMzUyMzhaGA8yMTI2MTIwNzEzNTIzOFow
EjEQMA4GA1UEAwwHY29uc29sZTAqMAUGAytlcAMhABXP6OikvSudZWU6vXiBnGx+
UHF7qWeRNvtF2kfLQb7wo1MwUTAdBgNVHQ4EFgQU8MGEVSGNyu1uWXrsEoDw13pS
1fMwHwYDVR0jBBgwFoAU8MGEVSGNyu1uWXrsEoDw13pS1fMwDwYDVR0TAQH/BAUw
AwEB/zAFBgMrZXADQQBKOk9Ct54b1tOlhHtrpf8iJ/fYDVZJNmsm6cB0KxowARkN
9EhBJeMEhVg4nZwZsnRRrNCOhGdzXudCEhtNUWEE
-----END CERTIFICATE-----`;
/** As OpenSSL works it out. */
const keyHash = 'CHDvZFknCR3Sy7ZWlI7AOpW2oDsyJk4vW/Xwd+mKwyA=';

test('the accepted key is trusted, for the console alone', () => {
  const trust = { origin: 'https://console.lan:4100', keyHash };
  expect(isAccepted(trust, 'console.lan', PEM)).toBe(true);
  expect(isAccepted(trust, 'other.lan', PEM)).toBe(false);
  expect(isAccepted({ origin: 'https://[::1]:4100', keyHash }, '::1', PEM)).toBe(true);
});

test('no other key is', () => {
  const origin = 'https://console.lan:4100';
  expect(isAccepted({ origin, keyHash: 'another' }, 'console.lan', PEM)).toBe(false);
  expect(isAccepted({ origin, keyHash: null }, 'console.lan', PEM)).toBe(false);
  expect(isAccepted(null, 'console.lan', PEM)).toBe(false);
});
