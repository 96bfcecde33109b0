// What each feature's routes are called through.
import type { PageQuery } from '@podbay/formats';
import { FORBIDDEN, RequestError, send, UNAUTHORISED, type Method } from './http';
import { refreshSession } from './session';

/** Being turned away updates the session, and that leads to the sign-in page or says who may. */
export async function call(method: Method, path: string, body?: object): Promise<Response> {
  try {
    return await send(method, path, body);
  } catch (error) {
    if (error instanceof RequestError && [UNAUTHORISED, FORBIDDEN].includes(error.status)) {
      void refreshSession();
    }
    throw error;
  }
}

export async function json<T>(method: Method, path: string, body?: object): Promise<T> {
  return (await (await call(method, path, body)).json()) as T;
}

export function queryOf(
  { limit, offset }: PageQuery,
  filters: Record<string, string>,
): URLSearchParams {
  return new URLSearchParams({ ...filters, limit: String(limit), offset: String(offset) });
}

export type Done = Promise<unknown>;
