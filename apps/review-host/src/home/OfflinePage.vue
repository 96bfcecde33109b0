<!-- The replay that goes home in one file. It asks nothing of any server. -->
<script setup lang="ts">
import type { ReplayBilling } from '@podbay/formats';
import type { AssetLoader } from '@podbay/station/assets';
import { ref } from 'vue';
import type { PlayerControl } from '../player';
import HomeHeader from './HomeHeader.vue';
import { titleOf } from './open-replay';
import ReplayTheatre from './ReplayTheatre.vue';

defineProps<{ control: PlayerControl; assets: AssetLoader; billing: ReplayBilling | null }>();

const isDebrief = ref(false);
</script>

<template>
  <div class="page">
    <HomeHeader v-model="isDebrief" :venue-name="billing?.venueName" has-replay />
    <main>
      <h1 class="visually-hidden">{{ titleOf(control) }}</h1>
      <ReplayTheatre :control :assets :billing :is-debrief />
    </main>
  </div>
</template>

<style scoped>
.page {
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

main {
  position: relative;
}
</style>
