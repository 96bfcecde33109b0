// The console's stored spools, as a paired station may ask for them.
import {
  apiErrorSchema,
  listOf,
  spoolEntrySchema,
  type List,
  type SpoolEntry,
} from '@podbay/formats';

/** Each call throws an error whose message is fit to show. */
export interface SpoolStore {
  /** Newest first. */
  list(limit: number, offset: number): Promise<List<SpoolEntry>>;
  read(missionId: number): Promise<Uint8Array>;
}

export function spoolStore(authorization: string): SpoolStore {
  async function get(path: string): Promise<Response> {
    const response = await fetch(path, { headers: { authorization } }).catch(() => {
      throw new Error('The console could not be reached.');
    });
    if (response.ok) return response;
    const refusal = apiErrorSchema.safeParse(await response.json().catch(() => null));
    throw new Error(refusal.data?.message ?? `The console answered ${response.status}.`);
  }

  return {
    async list(limit, offset) {
      const response = await get(`/api/spools?limit=${limit}&offset=${offset}`);
      return listOf(spoolEntrySchema).parse(await response.json());
    },
    async read(missionId) {
      const response = await get(`/api/spools/${missionId}`);
      return new Uint8Array(await response.arrayBuffer());
    },
  };
}
