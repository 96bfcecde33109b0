// Calls a console's API. Once the console has answered at all, it is waited for when it goes away.
import { apiErrorSchema, InputError } from '@podbay/formats';
import { setTimeout as delay } from 'node:timers/promises';

/** How long a console may take to come back, or a step of the drill to get anywhere. */
export const PATIENCE_MS = 90_000;
const REQUEST_TIMEOUT_MS = 15_000;
const POLL_INTERVAL_MS = 200;

/** The console answered, and said no. */
export class Refusal extends InputError {
  constructor(
    readonly status: number,
    reason: string,
  ) {
    super(`the console refused: ${reason}`);
  }
}

export class ConsoleClient {
  private answeredAtMs = -Infinity;

  constructor(
    readonly url: string,
    private readonly token: string,
    private readonly interrupt: AbortSignal,
  ) {}

  /** @throws Refusal, or InputError when there is no answer. */
  async call<T>(method: string, path: string, body?: unknown): Promise<T> {
    for (;;) {
      const answer = await this.send(method, path, body);
      if (answer) return this.read<T>(answer);
      if (performance.now() - this.answeredAtMs > PATIENCE_MS) {
        throw new InputError(`no console answers at ${this.url}`);
      }
      await this.pause();
    }
  }

  /** For a step that a restart may have taken already, or undone. The caller looks, and tries again. */
  async attempt(method: string, path: string, body?: unknown): Promise<void> {
    try {
      await this.call(method, path, body);
    } catch (error) {
      if (!(error instanceof Refusal && [404, 409].includes(error.status))) throw error;
    }
  }

  /** Waits between two looks. An interruption takes effect here, never in the middle of a call. */
  async pause(): Promise<void> {
    await delay(POLL_INTERVAL_MS);
    this.interrupt.throwIfAborted();
  }

  private async send(method: string, path: string, body: unknown): Promise<Answer | null> {
    try {
      const response = await fetch(`${this.url}/api/${path}`, {
        method,
        headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      });
      return { status: response.status, text: await response.text() };
    } catch (error) {
      refuseBadCertificate(error, this.url);
      return null;
    }
  }

  private read<T>({ status, text }: Answer): T {
    this.answeredAtMs = performance.now();
    let json: unknown;
    try {
      json = JSON.parse(text || 'null');
    } catch {
      throw new InputError(`what answers at ${this.url} is not a Podbay console`);
    }
    if (status < 300) return json as T;
    throw new Refusal(status, apiErrorSchema.safeParse(json).data?.message ?? `status ${status}`);
  }
}

/** Waiting would not help, and "no console answers" would send the operator the wrong way. */
function refuseBadCertificate(error: unknown, url: string): void {
  const { code, message } = ((error as Error).cause ?? {}) as Partial<NodeJS.ErrnoException>;
  if (!/CERT|SIGNATURE/.test(String(code))) return;
  throw new InputError(
    `the certificate at ${url} is not trusted (${message}); for one of your own making, name it or its authority's in NODE_EXTRA_CA_CERTS`,
  );
}

interface Answer {
  status: number;
  text: string;
}
