<!-- What needs the operator, whatever is flying: screens to pair, and stations dark, mute or short of a device. -->
<script setup lang="ts">
import type { Desk } from '@podbay/formats';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import NoticeBox from '../kit/NoticeBox.vue';
import { counted, listed } from '../kit/words';
import { SOUND_REMEDY, unpluggedNote } from '../stations/health';
import { mutedStations, offlineStations, unpluggedStations } from './desk-view';

const { desk } = defineProps<{ desk: Desk }>();

const codes = computed(() => desk.pairings.map(({ code }) => code));
const offline = computed(() => offlineStations(desk).map(({ name }) => name));
const muted = computed(() => mutedStations(desk).map(({ name }) => name));
const unplugged = computed(() => unpluggedStations(desk));
</script>

<template>
  <section
    v-if="codes.length + offline.length + muted.length + unplugged.length > 0"
    aria-label="Needs attention"
  >
    <NoticeBox v-if="offline.length > 0" tone="bad" role="status">
      <strong>{{ counted(offline.length, 'station') }} offline:</strong> {{ listed(offline) }}
      <template #action
        ><RouterLink class="button quiet" to="/stations">Check</RouterLink></template
      >
    </NoticeBox>
    <NoticeBox v-for="{ id, name, health } in unplugged" :key="id" tone="bad" role="alert">
      <strong>{{ name }}:</strong> {{ unpluggedNote(health) }}
    </NoticeBox>
    <NoticeBox v-if="muted.length > 0" tone="busy" role="status">
      <strong>Sound is blocked on {{ listed(muted) }}.</strong> {{ SOUND_REMEDY }}
    </NoticeBox>
    <NoticeBox v-if="codes.length > 0" tone="live" role="status">
      <strong>{{ counted(codes.length, 'screen') }} waiting to pair:</strong> {{ listed(codes) }}
      <template #action
        ><RouterLink class="button accent" to="/stations">Pair</RouterLink></template
      >
    </NoticeBox>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  gap: 0.5rem var(--gap);
  font-size: 1.05rem;
}

section > .notice {
  min-height: var(--control-height);
  padding-block: 0;
}
</style>
