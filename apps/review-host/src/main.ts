// Starts the review host, or at a score sheet's link, that one replay.
import '@podbay/render/theme.css';
import { layOutSheets } from '@podbay/render/screens';
import { keepPrinting, openStation } from '@podbay/station/browser';
import { createApp, h, type VNode } from 'vue';
import './controls.css';
import SharedReplay from './home/SharedReplay.vue';
import ReviewHost from './ReviewHost.vue';

async function stationRoot(): Promise<VNode> {
  const station = await openStation('review');
  keepPrinting(station, layOutSheets);
  return h(ReviewHost, { station });
}

const [, page, replayKey] = location.pathname.split('/');
const root =
  page === 'replay' ? h(SharedReplay, { replayKey: replayKey || 'none' }) : await stationRoot();
createApp(() => root).mount('#app');
