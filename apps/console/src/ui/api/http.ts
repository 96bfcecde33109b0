// Calls the console's routes, so that a change acts once, and turns a refusal into an error fit to show.
import {
  apiErrorSchema,
  IDEMPOTENCY_HEADER,
  packRefusalSchema,
  type ApiError,
} from '@podbay/formats';
import { isDoubled } from './double-click';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

const NO_ANSWER = 0;
export const UNAUTHORISED = 401;
export const FORBIDDEN = 403;
export const NOT_FOUND = 404;

const RETRY_DELAYS_MS = [250, 750, 2000];
/** A link that drops may say nothing. Asking again is safe, and waits for the first try's answer. */
const TRY_TIMEOUT_MS = 15_000;

export class RequestError extends Error {
  override readonly name = 'RequestError';

  constructor(
    message: string,
    readonly status: number,
    /** Where there is more than one thing wrong, as with a pack. */
    readonly problems: readonly ApiError[] = [],
  ) {
    super(message);
  }
}

/** Whether asking again might get another answer. */
export function isTransient(error: Error): boolean {
  return error instanceof RequestError && (error.status === NO_ANSWER || error.status >= 500);
}

/** The changes that await an answer, by all that they say. */
const inFlight = new Map<string, Promise<Response>>();
/** On a LAN, a double click's first request is often answered before its second click. */
let latest: { signature: string; sentAtMs: number; answer: Promise<Response> } | undefined;

/** @throws RequestError */
export async function send(method: Method, path: string, body?: object): Promise<Response> {
  const url = `/api${path}`;
  const response =
    method === 'GET'
      ? await fetch(url).catch(() => Promise.reject(silence()))
      : (await sendOnce(method, url, body)).clone();
  if (response.ok) return response;
  throw refusalOf(response.status, await response.json().catch(() => null));
}

export function refusalOf(status: number, body: unknown): RequestError {
  const message =
    apiErrorSchema.safeParse(body).data?.message ?? `The console answered with status ${status}.`;
  return new RequestError(message, status, packRefusalSchema.safeParse(body).data?.problems);
}

function sendOnce(method: Method, url: string, content?: object): Promise<Response> {
  const isFile = content instanceof Blob;
  const body = isFile ? content : JSON.stringify(content);
  const signature = `${method} ${url} ${body instanceof Blob ? body.size : body}`;
  if (latest?.signature === signature && isDoubled(latest.sentAtMs)) return latest.answer;
  const twin = inFlight.get(signature);
  if (twin) return twin;

  const headers = {
    [IDEMPOTENCY_HEADER]: newKey(),
    ...(content && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
  };
  const answer = deliver(url, { method, headers, body }).finally(() => inFlight.delete(signature));
  inFlight.set(signature, answer);
  latest = { signature, sentAtMs: performance.now(), answer };
  return answer;
}

async function deliver(url: string, request: RequestInit, retries = 0): Promise<Response> {
  try {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TRY_TIMEOUT_MS) });
    // The link can drop halfway through an answer too.
    const bytes = await response.arrayBuffer();
    return new Response(bytes.byteLength > 0 ? bytes : null, response);
  } catch {
    const delayMs = RETRY_DELAYS_MS[retries];
    if (delayMs === undefined) throw silence();
    await new Promise((resolve) => setTimeout(resolve, delayMs));
    return deliver(url, request, retries + 1);
  }
}

export function silence(): RequestError {
  return new RequestError('The console does not answer. Check that it is running.', NO_ANSWER);
}

/** Not `randomUUID`, which plain HTTP does not have. */
function newKey(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}
