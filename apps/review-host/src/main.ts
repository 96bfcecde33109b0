// Starts the review host, or at a score sheet's link, that one replay.
import '@podbay/render/theme.css';
import { openStation } from '@podbay/station/browser';
import { createApp } from 'vue';
import './controls.css';
import ReviewHost from './ReviewHost.vue';
import SharedReplay from './SharedReplay.vue';

const [, page, replayKey] = location.pathname.split('/');
const app =
  page === 'replay'
    ? createApp(SharedReplay, { replayKey: replayKey || 'none' })
    : createApp(ReviewHost, { station: await openStation('review') });
app.mount('#app');
