// Starts the camera host, or at `/watch`, a spectator's page, which is no station.
import '@podbay/render/theme.css';
import { layOutSheets } from '@podbay/render/screens';
import { keepPrinting, openStation } from '@podbay/station/browser';
import { createApp, h, type VNode } from 'vue';
import CameraHost from './CameraHost.vue';
import { watchRoot } from './watch/watch-root';

async function stationRoot(): Promise<VNode> {
  const station = await openStation('camera');
  keepPrinting(station, layOutSheets);
  return h(CameraHost, { station });
}

const [, page] = location.pathname.split('/');
const root = page === 'watch' ? watchRoot() : await stationRoot();
createApp(() => root).mount('#app');
