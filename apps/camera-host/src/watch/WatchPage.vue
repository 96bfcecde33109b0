<!-- `/watch`: the live cam's feed on a spectator's own screen, or in a streaming program. -->
<script setup lang="ts">
import type { BayOnAir, Tuning } from '@podbay/formats';
import { AssetSupply, Programme, runPlainFrames } from '@podbay/render';
import { Follower } from '@podbay/sim';
import { AssetLoader, assetsAt } from '@podbay/station/assets';
import { tuneIn } from '@podbay/station/browser';
import { keepUpdated, lookForUpdate, offeredBuild } from '@podbay/station/updates';
import { computed, ref, shallowRef, watch, watchEffect } from 'vue';
import type { WatchOptions } from './options';
import { seatOfFriend, useFriend } from './use-friend';
import { useSound } from './use-sound';
import WatchChoices from './WatchChoices.vue';
import WatchFrame from './WatchFrame.vue';
import WatchNotice from './WatchNotice.vue';

const { options } = defineProps<{ options: WatchOptions }>();

// A stream shows what its address says, whatever was once tapped in the same browser.
const friend = options.hasControls ? useFriend(options.callsign) : ref(options.callsign);
const bay = shallowRef<BayOnAir | null>(null);
const tuning = computed((): Tuning => ({
  bayId: bay.value?.id,
  bayName: options.bayName,
  callsign: friend.value,
}));
const { feed, settings, scores, isVoid, closure, guide, isOnline, tune } = tuneIn({
  url: location.origin,
  ...tuning.value,
});
const hasSound = useSound(options.hasSound);
const assets = new AssetLoader(assetsAt('/api/watch/assets'));
const follower = new Follower();
const seats = computed(() => feed.value?.mission.seats ?? []);
const bays = computed(() => (options.bayName ? [] : (guide.value?.bays ?? [])));

watch(tuning, tune);
watch(isOnline, (isBack) => isBack && void lookForUpdate());
keepUpdated(
  () => offeredBuild.value !== undefined && (feed.value?.now().phase ?? 'waiting') === 'waiting',
);
watchEffect(() => (follower.seat = seatOfFriend(seats.value, friend.value)));
watchEffect(() => (document.title = `Watch live · ${guide.value?.venueName || 'Podbay'}`));
</script>

<template>
  <WatchFrame
    v-model:sound="hasSound"
    :has-controls="options.hasControls"
    :venue-name="guide?.venueName"
    :has-picture="feed !== null"
    :has-choices="!closure && Boolean(feed || friend || bay)"
    :is-reconnecting="feed !== null && !isOnline"
  >
    <AssetSupply :loader="assets"
      ><Programme
        :feed
        :settings
        :scores
        :is-void
        :operator="follower"
        :bare="!options.hasOverlay"
        :clear="!options.hasOverlay"
        :compact="options.hasControls"
        :run-frames="runPlainFrames"
    /></AssetSupply>
    <WatchNotice v-if="!feed" :guide :is-online :bay-name="options.bayName ?? bay?.name" />
    <template #choices>
      <WatchChoices
        v-model:friend="friend"
        v-model:bay="bay"
        :seats
        :bays
        :bay-id-on-air="guide?.onAir?.bayId ?? null"
      />
    </template>
  </WatchFrame>
</template>
