// Asks the console for something, and turns a refusal into an error that is fit to show.
import { apiErrorSchema } from '@podbay/formats';

export class ConsoleUnreachable extends Error {
  override readonly message = 'The console could not be reached.';
}

export async function fetchFromConsole(
  path: string,
  headers?: HeadersInit,
  request?: RequestInit,
): Promise<Response> {
  const response = await fetch(path, { ...request, headers }).catch(() => {
    throw new ConsoleUnreachable();
  });
  if (response.ok) return response;
  const refusal = apiErrorSchema.safeParse(await response.json().catch(() => null));
  throw new Error(refusal.data?.message ?? `The console answered ${response.status}.`);
}
