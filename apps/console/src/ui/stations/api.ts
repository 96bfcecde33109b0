// The routes that the station page calls.
import type {
  Bay,
  BayChange,
  BayInput,
  OutOfService,
  SettingsCopy,
  Station,
  StationAccept,
  StationChange,
} from '@podbay/formats';
import { call, json, type Done } from '../api/calls';

export const stationsApi = {
  accept: (accept: StationAccept): Promise<Station> => json('POST', '/stations', accept),
  change: (id: number, change: StationChange): Done => call('PATCH', `/stations/${id}`, change),
  retire: (id: number): Done => call('DELETE', `/stations/${id}`),
  identify: (id: number): Done => call('POST', `/stations/${id}/identify`),
  reload: (id: number): Done => call('POST', `/stations/${id}/reload`),
  takeOutOfService: (id: number, why: OutOfService): Done =>
    call('PUT', `/stations/${id}/out-of-service`, why),
  putInService: (id: number): Done => call('DELETE', `/stations/${id}/out-of-service`),
  copySettings: (id: number): Promise<SettingsCopy> =>
    json('POST', `/stations/${id}/settings/copy`),
  resetSettings: (id: number): Done => call('DELETE', `/stations/${id}/settings`),

  addBay: (bay: BayInput): Promise<Bay> => json('POST', '/bays', bay),
  changeBay: (id: number, change: BayChange): Done => call('PATCH', `/bays/${id}`, change),
  removeBay: (id: number): Done => call('DELETE', `/bays/${id}`),
};
