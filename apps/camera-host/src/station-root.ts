// The root of `/camera`: a station, whose role is the live cam.
import { layOutSheets } from '@podbay/render/screens';
import { keepPrinting, openStation } from '@podbay/station/browser';
import { h, type VNode } from 'vue';
import CameraHost from './CameraHost.vue';

export async function stationRoot(): Promise<VNode> {
  const station = await openStation('camera');
  keepPrinting(station, layOutSheets);
  return h(CameraHost, { station });
}
