<!-- Stations and bots at a glance, a card for each. -->
<script setup lang="ts">
import StatusLamp from '../kit/StatusLamp.vue';
import { healthFigures } from '../stations/health';
import type { HostCard } from './host-cards';

defineProps<{ cards: HostCard[] }>();
</script>

<template>
  <ul class="cards">
    <li
      v-for="card in cards"
      :key="card.address"
      :class="['card', `tone-${card.status.tone}`]"
      :style="{ borderLeftColor: card.paint ?? undefined }"
    >
      <div class="line">
        <bdi class="name" :title="card.name">{{ card.name }}</bdi>
        <StatusLamp :status="card.status" />
      </div>
      <div class="line muted figures">
        <component :is="card.icon" />
        <bdi class="detail">{{ card.detail }}</bdi>
        <span>{{ healthFigures(card.health) }}</span>
      </div>
      <p v-if="card.health?.fault" class="small">{{ card.health.fault }}</p>
    </li>
  </ul>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
  gap: 0.5rem;
}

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
