// Calls the console's routes, and turns a refusal into an error fit to show.
import { apiErrorSchema } from '@podbay/formats';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

const NO_ANSWER = 0;
export const UNAUTHORISED = 401;

export class RequestError extends Error {
  override readonly name = 'RequestError';

  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** Whether asking again might get another answer. */
export function isTransient(error: Error): boolean {
  return error instanceof RequestError && (error.status === NO_ANSWER || error.status >= 500);
}

/** @throws RequestError */
export async function send(method: Method, path: string, body?: object): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    method,
    ...(body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
  }).catch(() => {
    throw new RequestError('The console does not answer. Check that it is running.', NO_ANSWER);
  });
  if (response.ok) return response;

  const refusal = apiErrorSchema.safeParse(await response.json().catch(() => null));
  const message = refusal.data?.message ?? `The console answered with status ${response.status}.`;
  throw new RequestError(message, response.status);
}
