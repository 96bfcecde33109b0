// The routes of each map's trackside cameras, and of directing a camera ship.
import type { CameraDirection, CameraMark, Chart, List, MapCameras } from '@podbay/formats';
import { call, json, type Done } from '../api/calls';

const pathOf = (map: string): string => `/cameras/${encodeURIComponent(map)}`;

export const camerasApi = {
  list: (): Promise<List<MapCameras>> => json('GET', '/cameras?limit=500'),
  chart: (map: string): Promise<Chart> => json('GET', `${pathOf(map)}/chart`),
  downloadUrl: (map: string): string => `/api${pathOf(map)}`,
  text: async (map: string): Promise<string> => (await call('GET', pathOf(map))).text(),
  upload: (map: string, file: File): Promise<MapCameras> =>
    json('PUT', `${pathOf(map)}?${new URLSearchParams({ file: file.name })}`, file),
  revert: (map: string): Promise<MapCameras> => json('DELETE', pathOf(map)),

  ofMission: (id: number): Promise<{ cameras: CameraMark[] }> =>
    json('GET', `/missions/${id}/cameras`),
  direct: (stationId: number, direction: CameraDirection): Done =>
    call('POST', `/stations/${stationId}/direct`, direction),
};
