// Starts the offline page, from the spool, the assets and the billing that are written into it.
import type { ReplayBilling } from '@podbay/formats';
import '@podbay/render/theme.css';
import { AssetLoader } from '@podbay/station/assets';
import { createApp } from 'vue';
import '../controls.css';
import OfflinePage from './OfflinePage.vue';
import { openReplay, titleOf } from './open-replay';

/** The page's loader defines these, and shows whatever is thrown here. */
declare function bytesIn(id: string): Uint8Array;
declare function inflate(id: string): Promise<Uint8Array | null>;

const billing = JSON.parse(new TextDecoder().decode(bytesIn('billing'))) as ReplayBilling | null;
const control = openReplay(bytesIn('spool'));
const assets = new AssetLoader(inflate);

document.title = `${titleOf(control)} · Podbay`;
createApp(OfflinePage, { control, assets, billing }).mount('#app');
