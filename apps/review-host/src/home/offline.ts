// Starts the offline page, from the spool and the billing that are written into it.
import type { ReplayBilling } from '@podbay/formats';
import '@podbay/render/theme.css';
import { createApp } from 'vue';
import '../controls.css';
import OfflinePage from './OfflinePage.vue';
import { openReplay, titleOf } from './open-replay';

/** The page's loader defines it, and shows whatever is thrown here. */
declare function bytesIn(id: string): Uint8Array;

const billing = JSON.parse(new TextDecoder().decode(bytesIn('billing'))) as ReplayBilling | null;
const control = openReplay(bytesIn('spool'));

document.title = `${titleOf(control)} · Podbay`;
createApp(OfflinePage, { control, billing }).mount('#app');
