// The console's stored spools, as a paired station may ask for them.
import {
  listOf,
  officialResultSchema,
  spoolEntrySchema,
  type List,
  type OfficialResult,
  type SpoolEntry,
  type SpoolId,
} from '@podbay/formats';
import { fetchFromConsole } from './console-fetch';

/** Each call throws an error whose message is fit to show. */
export interface SpoolStore {
  /** Newest first. */
  list(limit: number, offset: number): Promise<List<SpoolEntry>>;
  read(id: SpoolId): Promise<Uint8Array>;
  result(missionId: number): Promise<OfficialResult>;
}

export function spoolStore(authorization: string): SpoolStore {
  const get = (path: string): Promise<Response> => fetchFromConsole(path, { authorization });

  return {
    async list(limit, offset) {
      const response = await get(`/api/spools?limit=${limit}&offset=${offset}`);
      return listOf(spoolEntrySchema).parse(await response.json());
    },
    async result(missionId) {
      const response = await get(`/api/spools/${missionId}/result`);
      return officialResultSchema.parse(await response.json());
    },
    async read(id) {
      const response = await get(`/api/spools/${id}`);
      return new Uint8Array(await response.arrayBuffer());
    },
  };
}
