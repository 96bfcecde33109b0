// Starts the review host, or at a score sheet's link, that one replay.
import '@podbay/render/theme.css';
import { openStation } from '@podbay/station/browser';
import { createApp, h } from 'vue';
import './controls.css';
import SharedReplay from './home/SharedReplay.vue';
import ReviewHost from './ReviewHost.vue';

const [, page, replayKey] = location.pathname.split('/');
const root =
  page === 'replay'
    ? h(SharedReplay, { replayKey: replayKey || 'none' })
    : h(ReviewHost, { station: await openStation('review') });
createApp(() => root).mount('#app');
