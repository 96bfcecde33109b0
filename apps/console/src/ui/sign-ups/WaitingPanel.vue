<!-- The guests who have checked themselves in, to confirm or decline. -->
<script setup lang="ts">
import { Check, Smartphone, X } from '@lucide/vue';
import type { Desk } from '@podbay/formats';
import { computed, ref, useTemplateRef } from 'vue';
import { usePresets } from '../check-in/api';
import { useQueuedNotice } from '../check-in/queued';
import { ignoreRepeatClick } from '../desk/repeat-click';
import { useAction } from '../kit/action';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import { listed } from '../kit/words';
import { signUpsApi } from './api';
import { destinationsOf } from './destinations';
import WaitingRow from './WaitingRow.vue';

const { desk } = defineProps<{ desk: Desk }>();

const action = useAction();
const noteQueued = useQueuedNotice();
const { data: presets } = usePresets();
const list = useTemplateRef('list');

const waiting = computed(() => desk.signUps ?? []);
const tickedIds = ref<number[]>([]);
// Another operator may have dealt with some of them.
const ticked = computed(() => waiting.value.filter(({ id }) => tickedIds.value.includes(id)));
const areAllTicked = computed({
  get: () => ticked.value.length === waiting.value.length,
  set: (isSo) => (tickedIds.value = isSo ? waiting.value.map(({ id }) => id) : []),
});

const destinations = computed(() => destinationsOf(desk, presets.value ?? []));
const picked = ref<string>();
const destination = computed({
  get: () =>
    destinations.value.find(({ value }) => value === picked.value) ?? destinations.value[0],
  set: (choice) => (picked.value = choice?.value),
});

function confirm(): Promise<void> {
  const confirmation = { ids: ticked.value.map(({ id }) => id), ...destination.value?.place };
  return action.run(async () => noteQueued(await signUpsApi.confirm(confirmation)));
}

function decline(): Promise<void> {
  const ids = ticked.value.map(({ id }) => id);
  return action.run(() => signUpsApi.decline(ids), {
    title: `Decline ${listed(ticked.value.map(({ callsign }) => callsign))}?`,
    consequence: 'Their phones will say to ask at the desk.',
    action: 'Decline',
  });
}
</script>

<template>
  <NoticeBox v-if="desk.signUps === null" tone="busy" role="status">
    Self check-in's requests cannot be read. Check guests in at the desk.
  </NoticeBox>
  <PanelSection v-else class="requests tone-live" title="Checking in">
    <template #tools>
      <label class="all eyebrow">
        <input v-model="areAllTicked" type="checkbox" />All {{ waiting.length }}
      </label>
    </template>
    <ul ref="list" aria-live="polite">
      <li v-for="signUp in waiting" :key="signUp.id">
        <WaitingRow v-model="tickedIds" :sign-up />
      </li>
    </ul>
    <footer @click.capture="ignoreRepeatClick">
      <select v-model="destination" class="input" aria-label="Seat them in">
        <option v-for="choice in destinations" :key="choice.value" :value="choice">
          {{ choice.label }}
        </option>
      </select>
      <button class="button" :disabled="ticked.length === 0 || action.busy" @click="decline">
        <X />Decline
      </button>
      <button
        class="button primary"
        :disabled="ticked.length === 0 || action.busy"
        @click="confirm"
      >
        <Check />Confirm {{ ticked.length || '' }}
      </button>
    </footer>
    <button
      v-if="ticked.length === 0"
      class="button accent jump"
      @click="list?.scrollIntoView({ block: 'center' })"
    >
      <Smartphone />{{ waiting.length }} checking in
    </button>
  </PanelSection>
</template>

<style scoped>
.requests {
  display: flex;
  flex: none;
  flex-direction: column;
}

.all {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  min-height: var(--control-height);
  cursor: pointer;
}

ul {
  overflow-y: auto;
}

li + li {
  border-top: 1px solid var(--line);
}

footer {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 0.5rem;
  padding: 0.6rem var(--gap);
  border-top: 1px solid var(--line);
}

select {
  grid-column: 1 / -1;
}

/* On a tablet the panel is below the bays, where nobody would see it fill. */
.jump {
  position: fixed;
  bottom: var(--gap);
  left: 50%;
  translate: -50%;
  z-index: 5;

  @media (width >= 88rem) {
    display: none;
  }
}
</style>
