// Starts the camera host, or at `/watch`, a spectator's page, which is no station.
import '@podbay/render/theme.css';
import { openStation } from '@podbay/station/browser';
import { createApp, h } from 'vue';
import CameraHost from './CameraHost.vue';
import { watchRoot } from './watch/watch-root';

const [, page] = location.pathname.split('/');
const root =
  page === 'watch' ? watchRoot() : h(CameraHost, { station: await openStation('camera') });
createApp(() => root).mount('#app');
