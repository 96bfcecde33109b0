// The root of `/watch`: the page, or what is wrong with its address.
import { InputError } from '@podbay/formats';
import { h, type VNode } from 'vue';
import { readOptions } from './options';
import WatchCard from './WatchCard.vue';
import WatchPage from './WatchPage.vue';

export function watchRoot(): VNode {
  try {
    return h(WatchPage, { options: readOptions(location.search, 'obsstudio' in window) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return h(WatchCard, { title: 'Check the address' }, () => error.message);
  }
}
