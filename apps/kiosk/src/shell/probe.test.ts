// The probe, against real servers on loopback.
import { spawnSync } from 'node:child_process';
import { createHash, createPublicKey, randomUUID, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { probe } from './probe';

const identity = { id: randomUUID(), name: 'North Pier' };
const { signal } = new AbortController();
const OPTIONS = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=desk -keyout -';
const { stdout: pem } = spawnSync('openssl', `req -x509 ${OPTIONS}`.split(' '));

const answer: http.RequestListener = ({ url }, response) =>
  response.end(url === '/api/discovery' ? JSON.stringify(identity) : '');

async function hostOf(server: http.Server): Promise<string> {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test('it learns which console answers, or why none does', async () => {
  const server = http.createServer(answer);
  const origin = `http://${await hostOf(server)}`;
  expect(await probe(origin, signal)).toEqual({ kind: 'console', identity, certificate: null });
  await once(server.close(), 'close');
  expect(await probe(origin, signal)).toEqual({
    kind: 'none',
    detail: 'Nothing is listening at this address.',
  });

  const router = http.createServer((_, response) => response.writeHead(404).end('<h1>Router'));
  expect(await probe(`http://${await hostOf(router)}`, signal)).toEqual({
    kind: 'none',
    detail: 'What answers is not a console (404).',
  });
});

test.runIf(pem?.length)(
  'it reads a certificate that nobody vouches for (needs openssl)',
  async () => {
    const host = await hostOf(https.createServer({ key: pem, cert: pem }, answer));
    const key = createPublicKey(pem).export({ type: 'spki', format: 'der' });
    const certificate = {
      fingerprint: new X509Certificate(pem).fingerprint256,
      keyHash: createHash('sha256').update(key).digest('base64'),
      isVouchedFor: false,
    };
    expect(await probe(`https://${host}`, signal)).toEqual({
      kind: 'console',
      identity,
      certificate,
    });
  },
);
