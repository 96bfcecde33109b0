// Starts the review host.
import '@podbay/render/theme.css';
import { openStation } from '@podbay/station/browser';
import { createApp } from 'vue';
import './controls.css';
import ReviewHost from './ReviewHost.vue';

createApp(ReviewHost, { station: await openStation('review') }).mount('#app');
