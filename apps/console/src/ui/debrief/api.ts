// The routes of the debrief room.
import type { DebriefChange, ReviewCommand, SpoolId, Venue } from '@podbay/formats';
import { call, json, type Done } from '../api/calls';

export const debriefApi = {
  command: (stationId: number, command: ReviewCommand): Done =>
    call('POST', `/stations/${stationId}/review`, command),
  changeSettings: (change: DebriefChange): Promise<Venue> =>
    json('PATCH', '/venue/debrief', change),
  spool: async (id: SpoolId): Promise<Uint8Array> =>
    new Uint8Array(await (await call('GET', `/spools/${id}`)).arrayBuffer()),
};
