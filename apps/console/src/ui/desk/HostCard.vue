<!-- One station or bot at a glance. Cards are laid out by a list of the class `host-cards`. -->
<script setup lang="ts">
import type { StationHealth } from '@podbay/formats';
import type { Component } from 'vue';
import StatusLamp from '../kit/StatusLamp.vue';
import type { Status } from '../kit/tone';
import { healthFigures } from '../stations/health';

defineProps<{
  icon: Component;
  name: string;
  detail: string;
  status: Status;
  health: StationHealth | null;
  paint?: string | null;
}>();
</script>

<template>
  <li :class="['card', `tone-${status.tone}`]" :style="{ borderLeftColor: paint ?? undefined }">
    <div class="line">
      <bdi class="name" :title="name">{{ name }}</bdi>
      <StatusLamp :status="status" />
    </div>
    <div class="line muted figures">
      <component :is="icon" />
      <bdi class="detail">{{ detail }}</bdi>
      <span>{{ healthFigures(health) }}</span>
    </div>
    <p v-if="health?.fault" class="small">{{ health.fault }}</p>
  </li>
</template>

<style>
.host-cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  gap: 0.5rem;
  align-content: start;
}
</style>

<style scoped>
.card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
  align-content: start;
  padding: 0.6rem 0.7rem;
  border-left: 4px solid var(--line);
  background: var(--raised);
  overflow-wrap: anywhere;
}

.card.tone-bad {
  background: color-mix(in srgb, var(--red) 14%, var(--panel));
}

.line {
  display: flex;
  gap: 0.4rem;
  align-items: center;
  white-space: nowrap;
}

.name,
.detail {
  min-width: 0;
  margin-right: auto;
  overflow: hidden;
  text-overflow: ellipsis;
}

.name {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
}

.figures {
  font-size: 0.78rem;
}
</style>
