<!-- Chooses an egg file, to fly alone against its bots. -->
<script setup lang="ts">
import { eggRefusal } from '@podbay/station';
import type { StationPage } from '@podbay/station/browser';
import { computed, useTemplateRef } from 'vue';
import { useEggOpener } from './egg-file';

const { station } = defineProps<{ station: StationPage }>();

const picker = useTemplateRef<HTMLInputElement>('picker');
const { open, isOpening, refusal } = useEggOpener(station);
const whyNot = computed(() => eggRefusal(station.status.value.orders));

async function openChosen({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement;
  const file = input.files?.[0];
  if (file) await open(file);
  // The same file can then be chosen again, once it has been put right.
  input.value = '';
}
</script>

<template>
  <div class="open-egg">
    <p>
      {{ whyNot ?? 'Fly an egg alone, against its bots. Choose one, or drop it on this page.' }}
    </p>
    <input ref="picker" type="file" aria-label="Egg file" hidden @change="openChosen" />
    <button type="button" :disabled="isOpening || whyNot !== null" @click="picker?.click()">
      {{ isOpening ? 'Opening…' : 'Choose an egg…' }}
    </button>
    <p v-if="refusal" class="refusal" role="alert">{{ refusal }}</p>
  </div>
</template>

<style scoped>
.open-egg {
  display: grid;
  gap: 0.7em;
  justify-items: start;
  color: var(--muted);
  text-align: start;
}

button {
  padding: 0.45em 1em;
  border: 1px solid var(--line);
  background: var(--raised);
  color: var(--text);
  cursor: pointer;
}

button:disabled {
  color: var(--muted);
  cursor: default;
}

.refusal {
  color: var(--red);
  overflow-wrap: anywhere;
}
</style>
