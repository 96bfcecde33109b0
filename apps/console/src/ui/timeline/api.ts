// The timeline's routes.
import type { Reorder, Retime, Timeline } from '@podbay/formats';
import { call, json, type Done } from '../api/calls';

export const timelineApi = {
  read: (day: string): Promise<Timeline> => json('GET', `/timeline?day=${day}`),
  reorder: (id: number, move: Reorder): Done => call('POST', `/missions/${id}/reorder`, move),
  retime: (id: number, time: Retime): Done => call('POST', `/missions/${id}/retime`, time),
};
