<!-- The debrief room's station. It takes no part in a mission, so only another role's egg must wait. -->
<script setup lang="ts">
import { AssetSupply, StationSound } from '@podbay/render';
import { StationShell } from '@podbay/render/screens';
import { awakeClock } from '@podbay/sim';
import type { StationPage } from '@podbay/station/browser';
import { computed, watch } from 'vue';
import { bookmarkShelf } from './room/bookmark';
import DebriefRoom from './room/DebriefRoom.vue';
import { Deck } from './room/deck';
import { isFree } from './room/patience';
import { followLink } from './room/station-link';
import { spoolStore } from './spool-store';
import { TapeLamp, useTapeDeck } from './tape';

const { station } = defineProps<{ station: StationPage }>();

const STEP_MS = 250;
/** A hidden tab still takes a step once a minute. */
const SLEEP_MS = 90_000;
/** Opening a spool holds up the page, so a group's names are given this long to be painted. */
const PAINT_MS = 60;

const store = spoolStore(station.authorization);
const slot = new URLSearchParams(location.search).get('slot') ?? '';
const painted = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAINT_MS));
const deck = new Deck({
  store: { read: async (id) => (await Promise.all([store.read(id), painted()]))[0] },
  shelf: bookmarkShelf(sessionStorage, slot),
  now: awakeClock(() => performance.now(), SLEEP_MS),
  isOnShow: () =>
    !station.status.value.orders?.station.outOfService && document.documentElement.clientWidth > 0,
});
const isIdle = computed(() => isFree(deck.flow.value));
const tapeDeck = useTapeDeck(station, () => isIdle.value);

watch(station.feed, (feed) => station.reportScreen({ missionId: feed?.missionId ?? null }));
watch(station.status, ({ orders }) => {
  if (!orders) return;
  deck.follow(orders.debrief);
  followLink(deck);
});
watch(deck.flow, () => station.reportScreen({ review: deck.state, isDebriefing: !isIdle.value }), {
  immediate: true,
});
station.onReviewCommand((command) => deck.obey(command));
setInterval(() => deck.hear(), STEP_MS);
addEventListener('pagehide', () => deck.hear());
</script>

<template>
  <StationShell v-slot="{ orders }" :status="station.status.value">
    <StationSound @state="station.reportScreen({ audio: $event })">
      <AssetSupply :loader="station.assets"
        ><DebriefRoom :station :identity="orders.station" :deck :store
      /></AssetSupply>
      <TapeLamp :deck="tapeDeck" />
    </StationSound>
  </StationShell>
</template>
