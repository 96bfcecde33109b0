<!-- What the code on a score sheet opens, with no sign-in: the replay, and what can be taken home. -->
<script setup lang="ts">
import { Download, RotateCcw } from '@lucide/vue';
import { callsignKey, sharedReplaySchema, type SharedReplay } from '@podbay/formats';
import { ScoreTable } from '@podbay/render/screens';
import { AssetLoader, assetsAt } from '@podbay/station/assets';
import { computed, ref, shallowRef } from 'vue';
import { fetchFromConsole } from '../console-fetch';
import type { PlayerControl } from '../player';
import HomeHeader from './HomeHeader.vue';
import KeepsakeCard from './KeepsakeCard.vue';
import { linkedPilotOf, openReplay, titleOf } from './open-replay';
import PilotTape from './PilotTape.vue';
import ReplayTheatre from './ReplayTheatre.vue';
import TapeCard from './TapeCard.vue';
import { useSharedTapes } from './use-shared-tapes';

const { replayKey } = defineProps<{ replayKey: string }>();

const path = `/api/replays/${replayKey}`;
const link = location.origin + location.pathname;
const assets = new AssetLoader(assetsAt(`${path}/assets`));
const shared = shallowRef<SharedReplay | null>(null);
const control = shallowRef<PlayerControl | null>(null);
const failure = ref<string | null>(null);
const isDebrief = ref(false);
const shelf = useSharedTapes(`${path}/tapes`);
const isKept = computed(() => shared.value?.removal === null);
const pilot = computed(() => {
  const key = callsignKey(linkedPilotOf(control.value) ?? '');
  return shared.value?.scores.find(({ name }) => callsignKey(name) === key)?.name;
});

async function open(): Promise<void> {
  failure.value = null;
  try {
    shared.value = sharedReplaySchema.parse(await (await fetchFromConsole(path)).json());
    if (!isKept.value) return;
    const spool = await (await fetchFromConsole(`${path}/spool`)).arrayBuffer();
    control.value = openReplay(new Uint8Array(spool));
  } catch (error) {
    failure.value = (error as Error).message;
  }
}

document.title = 'Your replay · Podbay';
void open();
</script>

<template>
  <main :class="{ kept: isKept, debrief: isDebrief }">
    <HomeHeader
      v-model="isDebrief"
      class="header"
      :venue-name="shared?.venueName"
      :has-replay="control !== null"
    />
    <PilotTape v-if="shared && isKept" :shelf :scores="shared.scores" :pilot />
    <div class="stage">
      <ReplayTheatre v-if="control" :control :assets :billing="shared" :is-debrief :link />
      <div v-else-if="failure" class="notice" role="alert">
        <p>{{ failure }}</p>
        <button type="button" class="action" @click="open"><RotateCcw />Try again</button>
      </div>
      <div v-else-if="shared?.removal" class="notice" role="status">
        <h2>Sorry, this replay has gone</h2>
        <p>{{ shared.removal }}</p>
      </div>
      <p v-else class="notice eyebrow" role="status">Fetching your replay…</p>
    </div>
    <div v-if="shared" class="rest">
      <template v-if="isKept">
        <TapeCard :shelf :callsign="null">Debrief video</TapeCard>
        <KeepsakeCard label="Replay to keep" words="One file that plays in a browser, offline.">
          <a class="action" :href="`${path}/page`" download><Download />Download</a>
        </KeepsakeCard>
        <p class="hint">This link works only on the venue’s Wi-Fi, so download before you leave.</p>
      </template>
      <section class="result">
        <h1>{{ shared.isVoid ? 'This mission is void' : 'Your mission' }}</h1>
        <p v-if="control" class="eyebrow">{{ titleOf(control) }}</p>
        <ScoreTable :scores="shared.scores" :highlight="pilot ?? ''" compact />
      </section>
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  max-width: 40rem;
  margin: auto;
}

.stage {
  position: relative;
  height: 14rem;
}

.kept {
  max-width: none;
}

/* The next card peeps in below it, to show that there is more. */
.kept .stage {
  height: max(100svh - 9.5rem, 34rem, 125vw);
}

.notice {
  display: grid;
  gap: 0.8rem;
  place-content: center;
  justify-items: center;
  height: 100%;
  padding: 1rem;
  background: var(--panel);
  text-align: center;
}

.rest,
.result {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.4rem;
  align-content: start;
  padding-top: 0.4rem;
}

.hint {
  padding: 0.2rem 1rem;
  color: var(--muted);
  font-size: 0.8rem;
}

.result {
  padding: 0.8rem 1rem 2rem;
  font-size: min(0.85rem, 3.3vw);
}

h1 {
  font-size: 1.5rem;
}

@media (orientation: portrait) {
  .debrief .stage {
    height: calc(100vw * 9 / 16 + 3.2rem);
  }
}

/* Held sideways, a phone gives the player its whole screen. */
@media (orientation: landscape) {
  .kept .stage {
    order: -1;
    height: 100svh;
  }
}

@media (orientation: landscape) and (width >= 1000px) {
  .kept {
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr) 23rem;
    column-gap: 0.4rem;
    height: 100svh;
  }

  .kept .stage {
    grid-row: 1 / -1;
  }

  .kept .rest {
    overflow-y: auto;
  }
}
</style>
