// Starts the operator's console in the browser.
import '@podbay/render/theme.css';
import './styles/layout.css';
import './styles/controls.css';
import { VueQueryPlugin } from '@tanstack/vue-query';
import { createApp } from 'vue';
import { queryClient } from './api/query-client';
import App from './App.vue';
import { router } from './router';

createApp(App).use(router).use(VueQueryPlugin, { queryClient }).mount('#app');
