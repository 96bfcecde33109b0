// One attempt at a delivery. It follows no redirect, and neither throws nor repeats the URL.
import { request as httpRequest, STATUS_CODES, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { sharedLookup } from './lookup';
import { signedHeaders, type Message } from './signing';

export const ANSWER_TIMEOUT_SECONDS = 10;
/** Only an answer's status counts. The rest is read so that its sender can finish, and is dropped. */
export const MAX_ANSWER_BYTES = 64 * 1024;
const REST_OF_ANSWER_MS = 1000;
const BUSY_STATUSES = [408, 429, 502, 503, 504];

const FAILURES: [code: RegExp, words: string][] = [
  [/^ECONNREFUSED/, 'The connection was refused'],
  [/^(ECONNRESET|EPIPE)/, 'It hung up without answering'],
  [/^(ENOTFOUND|EAI_)/, 'Its host name was not found'],
  [/^(EHOST|ENET|ETIMEDOUT)/, 'Its host cannot be reached'],
  [/CERT|SIGNATURE/, 'Its certificate is not trusted'],
  [/^(EPROTO|ERR_SSL)/, 'It does not speak HTTPS'],
  [/^HPE_/, 'Its answer was not HTTP'],
];

export interface Receiver {
  url: string;
  secret: string;
}

export interface Attempt {
  /** One that is `away` says nothing against the event itself. */
  result: 'delivered' | 'refused' | 'away';
  outcome: string;
  retryAfterSeconds?: number;
}

export function post(
  { url, secret }: Receiver,
  message: Message,
  signal: AbortSignal,
  timeoutSeconds = ANSWER_TIMEOUT_SECONDS,
): Promise<Attempt> {
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Podbay',
    ...signedHeaders(message, secret, Date.now()),
  };
  return new Promise<Attempt>((resolve) => {
    const target = new URL(url);
    // Not `fetch`, which refuses a password in the URL, and ports that a lighting desk may use.
    const send = target.protocol === 'https:' ? httpsRequest : httpRequest;
    const options = { method: 'POST', headers, signal, agent: false, lookup: sharedLookup };
    const request = send(target, options);
    let attempt: Attempt | undefined;
    const giveUp = (): void => {
      attempt ??= { result: 'away', outcome: `It did not answer in ${timeoutSeconds} seconds` };
      request.destroy();
    };
    let timer = setTimeout(giveUp, timeoutSeconds * 1000);

    request.on('response', (answer) => {
      attempt = judged(answer);
      clearTimeout(timer);
      timer = setTimeout(giveUp, REST_OF_ANSWER_MS);
      let bytes = 0;
      answer.on('data', ({ length }: Buffer) => (bytes += length) > MAX_ANSWER_BYTES && giveUp());
    });
    request.on('error', (error: NodeJS.ErrnoException) => (attempt ??= failed(error)));
    request.on('close', () => {
      clearTimeout(timer);
      resolve(attempt ?? failed({ code: 'ECONNRESET' }));
    });
    request.end(message.body);
  }).catch(() => ({ result: 'refused', outcome: 'Its URL cannot be used' }));
}

function judged({ statusCode: status = 0, headers }: IncomingMessage): Attempt {
  const outcome = `It answered ${status} ${STATUS_CODES[status] ?? ''}`.trim();
  if (status >= 200 && status < 300) return { result: 'delivered', outcome };
  if (status >= 300 && status < 400) {
    return { result: 'refused', outcome: `${outcome}, and redirects are not followed` };
  }
  const result = BUSY_STATUSES.includes(status) ? 'away' : 'refused';
  return { result, outcome, retryAfterSeconds: Number(headers['retry-after']) || undefined };
}

/** By the error's code alone, since its message names the host. */
function failed({ code = 'unknown' }: Pick<NodeJS.ErrnoException, 'code'>): Attempt {
  const [, words = 'It could not be sent'] = FAILURES.find(([fits]) => fits.test(code)) ?? [];
  return { result: 'away', outcome: `${words} (${code})` };
}
