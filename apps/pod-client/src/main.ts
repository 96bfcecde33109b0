// Starts the pod client. A station with no role yet starts here too, and moves on when it has one.
import '@podbay/render/theme.css';
import { openStation, readDevices, watchDevices } from '@podbay/station/browser';
import { createApp } from 'vue';
import PodClient from './PodClient.vue';

const station = await openStation('pod');
watchDevices(station);
createApp(PodClient, { station, devices: readDevices(station) }).mount('#app');
