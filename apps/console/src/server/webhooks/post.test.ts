import { spawnSync } from 'node:child_process';
import dns from 'node:dns';
import type { ServerResponse } from 'node:http';
import tls from 'node:tls';
import { afterEach, expect, it, vi } from 'vitest';
import { MAX_ANSWER_BYTES, post } from './post';
import { newSigningSecret, signedHeaders } from './signing';
import { HANG, TestReceiver } from './testing';

const message = { eventId: 'msg_1', body: '{"text":"Ünï"}' };
const send = (url: string, timeoutSeconds?: number) =>
  post({ url, secret: newSigningSecret() }, message, new AbortController().signal, timeoutSeconds);

/** Node can read a certificate, but not make one. */
const KEY = '-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout -';
const NAME = '-subj /CN=lights -addext subjectAltName=IP:127.0.0.1';
const { stdout: pem } = spawnSync('openssl', `req -x509 ${KEY} ${NAME}`.split(' '));

afterEach(() => void vi.restoreAllMocks());

it("signs the example of the specification's libraries as they do", () => {
  const example = { eventId: 'msg_p5jXN8AQM9LWM0D4loKWxJek', body: '{"test": 2432232314}' };
  expect(signedHeaders(example, 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw', 1614265330_999)).toEqual({
    'webhook-id': example.eventId,
    'webhook-timestamp': '1614265330',
    'webhook-signature': 'v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=',
  });
});

it('sends the body with its length, and a password in the URL as a header', async () => {
  const receiver = await TestReceiver.open();
  expect((await send(receiver.url.replace('//', '//desk:lamp@'))).result).toBe('delivered');
  const headers = { 'content-length': '16', authorization: `Basic ${btoa('desk:lamp')}` };
  expect(receiver.heard).toMatchObject([{ body: message.body, headers }]);
});

it('tells a refusal from being busy, and follows no redirect', async () => {
  const [receiver, elsewhere] = [await TestReceiver.open(500), await TestReceiver.open()];
  expect((await send(receiver.url)).result).toBe('refused');
  receiver.answer = (response) => response.writeHead(429, { 'retry-after': '7' }).end();
  expect(await send(receiver.url)).toMatchObject({ result: 'away', retryAfterSeconds: 7 });
  receiver.answer = (response) => response.writeHead(307, { location: elsewhere.url }).end();
  expect((await send(receiver.url)).outcome).toContain('redirects are not followed');
  expect(elsewhere.heard).toEqual([]);
});

it.runIf(pem?.length)('delivers over HTTPS, once it trusts the certificate', async () => {
  const receiver = await TestReceiver.open(204, pem);
  expect((await send(receiver.url)).outcome).toContain('Its certificate is not trusted');
  expect(receiver.heard).toEqual([]);

  const trusting = tls.createSecureContext({ ca: pem });
  vi.spyOn(tls, 'createSecureContext').mockReturnValue(trusting);
  expect((await send(receiver.url)).result).toBe('delivered');
  expect(receiver.heard).toMatchObject([{ body: message.body }]);
});

it('gives up on a stalled look-up in time, and starts no other until that has ended', async () => {
  const receiver = await TestReceiver.open();
  const url = receiver.url.replace('127.0.0.1', 'lights.test');
  const lookups: ((error: object | null, addresses?: dns.LookupAddress[]) => void)[] = [];
  vi.spyOn(dns, 'lookup').mockImplementation((...args: unknown[]) => {
    lookups.push(args.at(-1) as (typeof lookups)[number]);
  });

  expect((await send(url, 0.01)).outcome).toContain('did not answer');
  const retry = send(url);
  expect(lookups).toHaveLength(1);
  lookups.pop()?.(Object.assign(new Error('No answer'), { code: 'EAI_AGAIN' }));
  expect((await retry).outcome).toBe('Its host name was not found (EAI_AGAIN)');

  const both = Promise.all([send(url), send(url)]);
  expect(lookups).toHaveLength(1);
  lookups.pop()?.(null, [{ address: '127.0.0.1', family: 4 }]);
  expect(await both).toMatchObject([{ result: 'delivered' }, { result: 'delivered' }]);
  expect(receiver.heard).toHaveLength(2);
});

it('stops reading an answer that never ends', async () => {
  const flood = (response: ServerResponse): void =>
    void response.write(Buffer.alloc(MAX_ANSWER_BYTES), (error) => error ?? flood(response));
  const receiver = await TestReceiver.open(flood);
  expect(await send(receiver.url)).toEqual({ result: 'delivered', outcome: 'It answered 200 OK' });
});

it('says why an attempt failed, without its URL', async () => {
  const receiver = await TestReceiver.open(HANG);
  const outcomeOf = async (url: string, seconds?: number) => (await send(url, seconds)).outcome;
  expect(await outcomeOf(receiver.url, 0.05)).toBe('It did not answer in 0.05 seconds');
  receiver.answer = (response) => response.destroy();
  expect(await outcomeOf(receiver.url)).toBe('It hung up without answering (ECONNRESET)');
  expect(await outcomeOf(receiver.url.replace('http', 'https'))).toContain('not speak HTTPS');
  expect(await outcomeOf('damaged-1')).toBe('Its URL cannot be used');
  receiver.close();
  expect(await outcomeOf(receiver.url)).toBe('The connection was refused (ECONNREFUSED)');
});
