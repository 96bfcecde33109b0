import type { ServerResponse } from 'node:http';
import { expect, it } from 'vitest';
import { MAX_ANSWER_BYTES, post } from './post';
import { newSigningSecret, signedHeaders } from './signing';
import { HANG, TestReceiver } from './testing';

const message = { eventId: 'msg_1', body: '{"text":"Ünï"}' };
const send = (url: string, timeoutSeconds?: number) =>
  post({ url, secret: newSigningSecret() }, message, new AbortController().signal, timeoutSeconds);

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
