// The routes of the roster, its guests, its files and the blocklist.
import type {
  BlockedLines,
  Guest,
  ImportReport,
  List,
  PageQuery,
  Pilot,
  PilotInput,
  Registration,
} from '@podbay/formats';
import { call, json, queryOf, type Done } from '../api/calls';

export const EXPORT_URL = '/api/roster/export';

export const pilotsApi = {
  list: (page: PageQuery, search: string): Promise<List<Pilot>> =>
    json('GET', `/pilots?${queryOf(page, { search })}`),
  add: (pilot: PilotInput): Done => call('POST', '/pilots', pilot),
  change: (id: number, pilot: PilotInput): Done => call('PUT', `/pilots/${id}`, pilot),
  remove: (id: number): Done => call('DELETE', `/pilots/${id}`),
  erase: (id: number): Done => call('POST', `/pilots/${id}/erase`),
  merge: (id: number, duplicateIds: number[]): Promise<Pilot> =>
    json('POST', `/pilots/${id}/merge`, { duplicateIds }),

  guests: (page: PageQuery, search: string): Promise<List<Guest>> =>
    json('GET', `/pilots/guests?${queryOf(page, { search })}`),
  namesakes: (id: number): Promise<List<Guest>> => json('GET', `/pilots/${id}/namesakes`),
  register: (id: number, registration: Registration): Promise<Pilot> =>
    json('POST', `/pilots/${id}/register`, registration),

  import: (file: File, dryRun: boolean): Promise<ImportReport> => {
    const query = new URLSearchParams({ file: file.name, dryRun: String(dryRun) });
    return json('POST', `/roster/import?${query}`, file);
  },
  blocklist: (): Promise<BlockedLines> => json('GET', '/roster/blocklist'),
  saveBlocklist: (list: BlockedLines): Done => call('PUT', '/roster/blocklist', list),
};
