<!-- Where the group can fly, and when it would start there. -->
<script setup lang="ts">
import type { Opening } from '@podbay/formats';
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { useVenueTime } from '../kit/venue-time';
import { counted } from '../kit/words';

defineProps<{ openings: Opening[] }>();
const name = defineModel<string>({ required: true });
const { formatTime } = useVenueTime();

function describe({ site, pods, ahead }: Opening): string {
  const offline = pods.filter(({ online }) => !online).length;
  const troubles = [offline > 0 && `${offline} offline`, ahead > 0 && `${ahead} ahead`];
  const link = site !== null && `SiteLink to ${site}`;
  return [counted(pods.length, 'pod'), ...troubles, link].filter(Boolean).join(' · ');
}
</script>

<template>
  <RadioGroupRoot v-model="name" class="openings" aria-label="Bay">
    <RadioGroupItem v-for="opening in openings" :key="opening.name" :value="opening.name">
      <span class="name">{{ opening.name }}</span>
      <span class="small muted">{{ describe(opening) }}</span>
      <span :class="['start', opening.ahead > 0 ? 'tone-busy' : 'tone-good']">
        {{ opening.ahead > 0 ? formatTime(opening.estimatedStartAt) : 'Now' }}
      </span>
    </RadioGroupItem>
  </RadioGroupRoot>
</template>

<style scoped>
.openings {
  display: grid;
  gap: 0.4rem;
}

.openings :deep(button) {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0 0.5rem;
  padding: 0.45rem 0.7rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--well);
  line-height: 1.3;
  text-align: left;
  cursor: pointer;
}

.openings :deep([aria-checked='true']) {
  border-color: var(--cyan);
  background: color-mix(in srgb, var(--cyan) 10%, var(--well));
}

.name,
.start {
  font-family: var(--font-display);
  font-weight: 700;
}

.start {
  grid-area: 1 / 2 / 3;
  align-self: center;
  color: var(--tone);
  font-size: 1.25rem;
}
</style>
