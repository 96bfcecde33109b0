<!-- What the code on a score sheet opens: one mission's replay, on a phone, with no sign-in. -->
<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { sharedReplaySchema, type SharedReplay } from '@podbay/formats';
import { StationSound } from '@podbay/render';
import { PodbayLogo, ScoreTable } from '@podbay/render/screens';
import { ref, shallowRef } from 'vue';
import { fetchFromConsole } from './console-fetch';
import PocketPlayer from './PocketPlayer.vue';
import { Replay } from './replay';

const { replayKey } = defineProps<{ replayKey: string }>();

const result = shallowRef<SharedReplay | null>(null);
const replay = shallowRef<Replay | null>(null);
const failure = ref<string | null>(null);

async function open(): Promise<void> {
  failure.value = null;
  try {
    const path = `/api/replays/${replayKey}`;
    result.value = sharedReplaySchema.parse(await (await fetchFromConsole(path)).json());
    const bytes = await (await fetchFromConsole(`${path}/spool`)).arrayBuffer();
    replay.value = new Replay(new Uint8Array(bytes), 'The replay', () => performance.now());
  } catch (error) {
    failure.value = (error as Error).message;
  }
}

document.title = 'Your replay · Podbay';
void open();
</script>

<template>
  <main>
    <header>
      <PodbayLogo />
      <bdi class="eyebrow">{{ result?.venueName }}</bdi>
    </header>
    <div class="stage">
      <StationSound v-if="replay"><PocketPlayer :replay /></StationSound>
      <div v-else-if="failure" class="waiting" role="alert">
        <p>{{ failure }}</p>
        <button type="button" class="action" @click="open"><RotateCcw />Try again</button>
      </div>
      <p v-else class="waiting eyebrow" role="status">Fetching your replay…</p>
    </div>
    <section class="result">
      <h1>{{ result?.isVoid ? 'This mission is void' : 'Your mission' }}</h1>
      <p v-if="replay" class="eyebrow">
        {{ replay.world.mission.scenario.title }} · {{ replay.world.mission.map.title }}
      </p>
      <ScoreTable v-if="result" :scores="result.scores" compact />
    </section>
  </main>
</template>

<style scoped>
main {
  /* Held sideways, a phone still shows the whole picture and its controls. */
  max-width: min(60rem, (100dvh - 4.5rem) * 16 / 9);
  margin: auto;
}

header {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;
  padding: 0.8rem 1rem;
}

.stage {
  position: relative;
  padding-bottom: 1.2rem;
}

.waiting {
  display: grid;
  gap: 1rem;
  place-content: center;
  justify-items: center;
  aspect-ratio: 16 / 9;
  padding: 1rem;
  background: var(--panel);
  text-align: center;
}

.result {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  padding: 0.5rem 1rem 2rem;
  font-size: min(1rem, 3.3vw);
}

h1 {
  font-size: 1.6rem;
}
</style>
