// A receiver for tests, on loopback, which answers as it is told.
import type { WebhookEvent } from '@podbay/formats';
import { once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type RequestListener,
  type ServerResponse,
} from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

interface Heard {
  headers: IncomingHttpHeaders;
  body: string;
  event: WebhookEvent;
}

type Answer = number | ((response: ServerResponse) => void);

export const HANG: Answer = () => undefined;

export class TestReceiver {
  readonly heard: Heard[] = [];
  url = '';
  private readonly server;
  private readonly listener: RequestListener = (request, response) => {
    void text(request).then((body) => {
      this.heard.push({ headers: request.headers, body, event: JSON.parse(body) as WebhookEvent });
      if (typeof this.answer === 'number') response.writeHead(this.answer).end();
      else this.answer(response);
    });
  };

  private constructor(
    public answer: Answer,
    pem?: Buffer,
  ) {
    this.server = pem
      ? createSecureServer({ key: pem, cert: pem }, this.listener)
      : createServer(this.listener);
  }

  /** It stops when the test ends. Given a key and its certificate, it speaks HTTPS. */
  static async open(answer: Answer = 204, pem?: Buffer): Promise<TestReceiver> {
    const receiver = new TestReceiver(answer, pem);
    const { server } = receiver;
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address() as AddressInfo;
    receiver.url = `${pem ? 'https' : 'http'}://127.0.0.1:${port}/hush-hush`;
    onTestFinished(() => receiver.close());
    return receiver;
  }

  /** Such as `loaded 1`, in the order that they came. */
  get story(): string[] {
    return this.heard.map(({ event: { type, data } }) =>
      type === 'webhook.test' ? 'test' : `${type.replace('mission.', '')} ${data.mission.id}`,
    );
  }

  close(): void {
    this.server.close();
    this.server.closeAllConnections();
  }
}
