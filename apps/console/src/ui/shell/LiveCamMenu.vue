<!-- Switches spectators' phones off from any page, and leads to the rest of the live cam's pages. -->
<script setup lang="ts">
import { Cctv, Eye, EyeOff, QrCode, SlidersHorizontal } from '@lucide/vue';
import type { Venue } from '@podbay/formats';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import ActionMenu from '../kit/ActionMenu.vue';
import type { Offer } from '../kit/offer';
import { useLiveCamChanges } from '../settings/live-cam';

const { venue } = defineProps<{ venue: Venue }>();

const router = useRouter();
const { setWatchOpen } = useLiveCamChanges();
const label = computed(() => `Live cam: /watch is ${venue.watchOpen ? 'on' : 'off'}`);
const offers = computed((): Offer[] => [
  venue.watchOpen
    ? { label: 'Switch /watch off', icon: EyeOff, run: () => setWatchOpen(false) }
    : { label: 'Switch /watch on', icon: Eye, run: () => setWatchOpen(true) },
  { label: 'Poster for spectators', icon: QrCode, run: () => router.push('/poster') },
  { label: 'Director and delay', icon: SlidersHorizontal, run: () => router.push('/settings') },
  { label: 'Trackside cameras', icon: Cctv, run: () => router.push('/cameras') },
]);
</script>

<template>
  <ActionMenu class="quiet icon" :aria-label="label" :title="label" :offers="offers">
    <Eye v-if="venue.watchOpen" class="open" />
    <EyeOff v-else />
  </ActionMenu>
</template>

<style scoped>
.open {
  color: var(--green);
}
</style>
