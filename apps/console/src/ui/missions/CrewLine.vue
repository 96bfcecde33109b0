<!-- Who flies a mission, in one line: the people by callsign, and the bots by number. -->
<script setup lang="ts">
import type { MissionHost } from '@podbay/formats';
import { computed } from 'vue';
import { counted } from '../kit/words';

const { hosts } = defineProps<{ hosts: MissionHost[] }>();

const people = computed(() => hosts.filter(({ role, bot }) => role === 'pod' && !bot));
const botCount = computed(() => hosts.filter(({ bot }) => bot).length);
</script>

<template>
  <ul class="crew small">
    <li v-for="host in people" :key="host.address" :style="{ '--paint': host.color ?? undefined }">
      <bdi>{{ host.callsign ?? host.station?.name ?? host.address }}</bdi>
    </li>
    <li v-if="botCount > 0" class="muted">{{ counted(botCount, 'bot') }}</li>
  </ul>
</template>

<style scoped>
.crew {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}

li {
  padding: 0.1rem 0.5rem;
  border-left: 3px solid var(--paint, var(--edge));
  background: var(--raised);
  overflow-wrap: anywhere;
}
</style>
