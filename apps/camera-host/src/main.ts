// Starts the camera host.
import '@podbay/render/theme.css';
import { openStation } from '@podbay/station/browser';
import { createApp } from 'vue';
import CameraHost from './CameraHost.vue';

createApp(CameraHost, { station: await openStation('camera') }).mount('#app');
