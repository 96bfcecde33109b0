<!-- The glass's figures, for a screen reader. They change all the time, so nothing else renders with them. -->
<script setup lang="ts">
import { isSame } from '@podbay/render';
import type { StationPage } from '@podbay/station/browser';
import { onScopeDispose, shallowRef } from 'vue';
import { TICKS_PER_READING } from '../use-situation';
import { readoutOf, type Readout } from './readout';

const { station } = defineProps<{ station: StationPage }>();

const readout = shallowRef<Readout>({});
// It is read between two readings of the situation.
let ticks = TICKS_PER_READING / 2;
const stop = station.onTick(() => {
  if (++ticks % TICKS_PER_READING !== 0) return;
  const latest = station.feed.value ? readoutOf(station.feed.value) : {};
  if (!isSame(latest, readout.value)) readout.value = latest;
});
onScopeDispose(stop);
</script>

<template>
  <p class="visually-hidden">
    <output v-for="(figure, name) in readout" :key="name" :aria-label="name" aria-live="off">{{
      figure
    }}</output>
  </p>
</template>
