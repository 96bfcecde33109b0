// Calls one of the routes that the console keeps for its paired stations.
import { apiErrorSchema } from '@podbay/formats';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

const TIMEOUT_MS = 15_000;

/** No answer came, so the console may or may not have acted. */
export class UnreachableError extends Error {}

/** @throws Error in the console's own words. */
export async function request<T>(
  authorization: string,
  method: Method,
  path: string,
  body?: unknown,
): Promise<T> {
  const response = await fetch(`/api/station/${path}`, {
    method,
    headers: { authorization, ...(body !== undefined && { 'content-type': 'application/json' }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new UnreachableError('The console could not be reached.', { cause });
  });
  if (!response.ok) {
    const refusal = apiErrorSchema.safeParse(await response.json().catch(() => null));
    throw new Error(refusal.data?.message ?? `The console answered ${response.status}.`);
  }
  const text = await response.text();
  return (text ? JSON.parse(text) : undefined) as T;
}
