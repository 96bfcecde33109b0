// Starts the shell's own page. `formats` comes first, since it keeps zod from trying `eval`.
import '@podbay/formats';
import '@podbay/render/theme.css';
import { createApp } from 'vue';
import './controls.css';
import ShellPage from './ShellPage.vue';

createApp(ShellPage).mount('#app');
