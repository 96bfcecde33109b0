// Starts the operator's console in the browser.
import '@podbay/render/theme.css';
import './styles/layout.css';
import './styles/controls.css';
import { VueQueryPlugin } from '@tanstack/vue-query';
import { createApp } from 'vue';
import { noteClick } from './api/double-click';
import { queryClient } from './api/query-client';
import App from './App.vue';
import { router } from './router';
import { followUpdates } from './shell/desk-updates';

addEventListener('click', noteClick, { capture: true });
followUpdates();
createApp(App).use(router).use(VueQueryPlugin, { queryClient }).mount('#app');
