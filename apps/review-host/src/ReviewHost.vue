<!-- The debrief room's station. It takes no part in a mission, so only another role's egg must wait. -->
<script setup lang="ts">
import { StationSound } from '@podbay/render';
import { StationShell } from '@podbay/render/screens';
import type { StationPage } from '@podbay/station/browser';
import { watch } from 'vue';
import { bookmarkShelf } from './bookmark';
import DebriefRoom from './DebriefRoom.vue';
import { Deck } from './deck';
import { spoolStore } from './spool-store';

const { station } = defineProps<{ station: StationPage }>();

const LOOK_INTERVAL_MS = 500;

const store = spoolStore(station.authorization);
const slot = new URLSearchParams(location.search).get('slot') ?? '';
const deck = new Deck(store, bookmarkShelf(sessionStorage, slot), () => performance.now());

watch(station.feed, (feed) => station.reportScreen({ missionId: feed?.missionId ?? null }));
watch(station.status, (status, before) => {
  if (status.orders) void deck.follow(status.orders.debriefMissionId);
  if (status.online && !before.online) void deck.failure.value?.retry?.();
});
setInterval(() => {
  void deck.advance();
  station.reportScreen({ isDebriefing: deck.isDebriefing });
}, LOOK_INTERVAL_MS);
addEventListener('pagehide', () => deck.leaveBookmark());
</script>

<template>
  <StationShell v-slot="{ orders }" :status="station.status.value">
    <StationSound @state="station.reportScreen({ audio: $event })">
      <DebriefRoom :station :identity="orders.station" :deck :store />
    </StationSound>
  </StationShell>
</template>
