// The console's stored spools, as a paired station may ask for them.
import {
  listOf,
  officialResultSchema,
  promotionSchema,
  spoolListSchema,
  spoolSearchOf,
  type OfficialResult,
  type Promotion,
  type SpoolId,
  type SpoolList,
  type SpoolQuery,
} from '@podbay/formats';
import { ConsoleUnreachable, fetchFromConsole } from './console-fetch';

/** Each call throws an error whose message is fit to show. */
export interface SpoolStore {
  /** Newest first. */
  search(query: SpoolQuery): Promise<SpoolList>;
  read(id: SpoolId): Promise<Uint8Array>;
  result(missionId: number): Promise<OfficialResult>;
  /** Only staff may unpin. */
  pin(id: SpoolId): Promise<void>;
}

export function spoolStore(authorization: string): SpoolStore {
  const ask = (path: string, method?: string): Promise<Response> =>
    fetchFromConsole(`/api/spools${path}`, { authorization }, { method });

  async function promotionsOf(missionId: number): Promise<Promotion[]> {
    const response = await ask(`/${missionId}/promotions`);
    return listOf(promotionSchema).parse(await response.json()).items;
  }

  return {
    async search({ limit, offset, ...filter }) {
      const page = { limit: String(limit), offset: String(offset) };
      const response = await ask(`?${new URLSearchParams({ ...spoolSearchOf(filter), ...page })}`);
      return spoolListSchema.parse(await response.json());
    },
    async result(missionId) {
      const [response, promotions] = await Promise.all([
        ask(`/${missionId}/result`),
        promotionsOf(missionId),
      ]);
      return { ...officialResultSchema.parse(await response.json()), promotions };
    },
    async read(id) {
      const response = await ask(`/${id}`);
      const bytes = await response.arrayBuffer().catch(() => {
        throw new ConsoleUnreachable();
      });
      return new Uint8Array(bytes);
    },
    async pin(id) {
      await ask(`/${id}/pin`, 'PUT');
    },
  };
}
