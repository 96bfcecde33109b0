// Starts the pod client, or one of its lesser pages. A station with no role yet starts here too,
// and moves on when it has one.
import '@podbay/render/theme.css';
import { layOutSheets } from '@podbay/render/screens';
import { keepPrinting, openStation, readDevices } from '@podbay/station/browser';
import { windowNamed } from '@podbay/station/kiosk';
import { createApp, h, type VNode } from 'vue';
import SignPage from './hardware/SignPage.vue';
import PodClient from './PodClient.vue';
import DisplayWindow from './windows/DisplayWindow.vue';

async function page(): Promise<VNode> {
  if (location.pathname.split('/')[1] === 'sign') return h(SignPage);
  const name = windowNamed(new URLSearchParams(location.search).get('window'));
  if (name) return h(DisplayWindow, { name });
  const station = await openStation('pod');
  keepPrinting(station, layOutSheets);
  return h(PodClient, { station, devices: readDevices(station) });
}

const root = await page();
createApp(() => root).mount('#app');
