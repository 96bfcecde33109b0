// Starts the pod client, or one of its lesser pages. A station with no role yet starts here too,
// and moves on when it has one.
import '@podbay/render/theme.css';
import { openStation, readDevices } from '@podbay/station/browser';
import { createApp, h, type VNode } from 'vue';
import SignPage from './hardware/SignPage.vue';
import PodClient from './PodClient.vue';
import DisplayWindow from './windows/DisplayWindow.vue';
import { windowNamed } from './windows/kinds';

async function page(): Promise<VNode> {
  if (location.pathname.split('/')[1] === 'sign') return h(SignPage);
  const name = windowNamed(new URLSearchParams(location.search).get('window'));
  if (name) return h(DisplayWindow, { name });
  const station = await openStation('pod');
  return h(PodClient, { station, devices: readDevices(station) });
}

const root = await page();
createApp(() => root).mount('#app');
