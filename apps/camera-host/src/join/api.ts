// The routes that the phone page calls.
import {
  apiErrorSchema,
  type JoinOffer,
  type List,
  type PilotGreeting,
  type SignUpInput,
  type SignUpProgress,
} from '@podbay/formats';

export const NO_ANSWER = 0;
export const SHUT = 403;
export const UNKNOWN = 404;
const TIMEOUT_MS = 10_000;

/** Its message is fit to show a guest. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown, status: number): boolean {
  return error instanceof Refusal && error.status === status;
}

export const joinApi = {
  offer: (): Promise<JoinOffer> => ask('GET', ''),
  callsigns: (): Promise<List<string>> => ask('GET', '/callsigns'),
  greet: (code: string): Promise<PilotGreeting> => ask('POST', '/pilot', { code }),
  add: (input: SignUpInput): Promise<SignUpProgress> => ask('POST', '/requests', input),
  follow: (key: string): Promise<SignUpProgress> => ask('GET', `/requests/${key}`),
  withdraw: (key: string): Promise<SignUpProgress> => ask('DELETE', `/requests/${key}`),
};

async function ask<T>(method: string, path: string, body?: object): Promise<T> {
  const response = await fetch(`/api/join${path}`, {
    method,
    headers: body && { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(silence);
  // What ails the console is for its staff to hear.
  if (response.status >= 500) {
    throw new Refusal('Check-in is not working just now. Ask at the desk.', response.status);
  }
  const answer: unknown = await response.json().catch(silence);
  if (response.ok) return answer as T;
  throw new Refusal(apiErrorSchema.parse(answer).message, response.status);
}

function silence(): never {
  throw new Refusal("There is no answer. Check that you are on the venue's Wi-Fi.", NO_ANSWER);
}
