// The routes of score sheets.
import type { Printing, PrintJob, Sheets } from '@podbay/formats';
import { call, json, type Done } from '../api/calls';

export const sheetsApi = {
  read: (missionId: number): Promise<Sheets> => json('GET', `/missions/${missionId}/sheets`),
  markPrinted: (missionId: number, seen: Printing): Done =>
    call('POST', `/missions/${missionId}/sheets/print`, seen),
  send: (missionId: number, seen: Printing): Promise<PrintJob> =>
    json('POST', `/missions/${missionId}/sheets/send`, seen),
};
