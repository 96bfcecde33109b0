<!-- The L key. It launches the one mission that is ready, and asks which when there are several. -->
<script setup lang="ts">
import type { Desk, MissionView } from '@podbay/formats';
import {
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui';
import { onBeforeUnmount, shallowRef } from 'vue';
import { useRoute } from 'vue-router';
import { toast } from '../kit/toasts';
import CrewLine from '../missions/CrewLine.vue';
import { useCommands } from './commands';
import { bayViews } from './desk-view';
import { useGroupName } from './group-name';
import { isEngaged, launchCandidates } from './launching';

interface Choice {
  /** The place of its panel on the desk, so that a bay keeps its key. */
  key: string;
  bays: string;
  mission: MissionView;
}

const { desk } = defineProps<{ desk: Desk }>();

const route = useRoute();
const commands = useCommands();
const nameOf = useGroupName();
/** They stay as they were offered, so that none moves under the operator's finger. */
const choices = shallowRef<Choice[]>([]);

function launch(mission: MissionView): void {
  choices.value = [];
  void commands.launch(mission);
}

function offer(): void {
  const ready = launchCandidates(desk.missions, Number(route.query.launch));
  const [first] = ready;
  if (!first) return toast('idle', 'There is nothing for L to launch yet.');
  if (ready.length === 1) return launch(first);
  choices.value = bayViews(desk).flatMap(({ title, loaded }, place) =>
    loaded && ready.includes(loaded)
      ? { key: String(place + 1), bays: title, mission: loaded }
      : [],
  );
}

function onKey({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  if (repeat || ctrlKey || metaKey || altKey || commands.busy) return;
  const chosen = choices.value.find((choice) => choice.key === key);
  if (chosen) launch(chosen.mission);
  else if (key.toLowerCase() === 'l' && !isEngaged()) offer();
}
addEventListener('keydown', onKey);
onBeforeUnmount(() => removeEventListener('keydown', onKey));
</script>

<template>
  <DialogRoot v-if="choices.length > 0" open @update:open="choices = []">
    <DialogPortal>
      <DialogOverlay class="overlay">
        <DialogContent class="dialog panel stack">
          <header>
            <DialogTitle>Launch which?</DialogTitle>
            <DialogDescription class="muted">
              More than one mission is ready. Press its number.
            </DialogDescription>
          </header>
          <div v-for="{ key, bays, mission } in choices" :key="key" class="choice">
            <div>
              <bdi class="name">{{ nameOf(mission) }}</bdi>
              <CrewLine :hosts="mission.hosts" />
            </div>
            <button class="button go" :aria-keyshortcuts="key" @click="launch(mission)">
              <kbd aria-hidden="true">{{ key }}</kbd>Launch {{ bays }}
            </button>
          </div>
          <div class="row end"><DialogClose class="button">Go back</DialogClose></div>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.choice {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 1rem;
  align-items: center;
}

.name {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
}

kbd {
  letter-spacing: 0;
}
</style>
