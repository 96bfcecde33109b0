// Asks the console for something, and turns a refusal into an error that is fit to show.
import { apiErrorSchema } from '@podbay/formats';

export async function fetchFromConsole(path: string, headers?: HeadersInit): Promise<Response> {
  const response = await fetch(path, { headers }).catch(() => {
    throw new Error('The console could not be reached.');
  });
  if (response.ok) return response;
  const refusal = apiErrorSchema.safeParse(await response.json().catch(() => null));
  throw new Error(refusal.data?.message ?? `The console answered ${response.status}.`);
}
