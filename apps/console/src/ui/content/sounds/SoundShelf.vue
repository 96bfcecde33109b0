<!-- Every patch: hear it at any note, and see how its zones lie over the keys. -->
<script setup lang="ts">
import { Hand, Square } from '@lucide/vue';
import { layersOf, NOTES, type ContentFiles } from '@podbay/formats';
import { listPatches } from '@podbay/render/sound';
import { computed } from 'vue';
import PanelSection from '../../kit/PanelSection.vue';
import QueryResult from '../../kit/QueryResult.vue';
import FileOrigins from '../FileOrigins.vue';
import ShelfLayout from '../ShelfLayout.vue';
import { useChosen } from '../use-chosen';
import LayerPanel from './LayerPanel.vue';
import { noteName } from './notes';
import PatchList from './PatchList.vue';
import PianoKeys from './PianoKeys.vue';
import SampleTrace from './SampleTrace.vue';
import { useAudition } from './use-audition';
import ZoneBars from './ZoneBars.vue';

const { files } = defineProps<{ files: ContentFiles }>();

const patches = computed(() => listPatches(files));
const patch = useChosen(() => patches.value);
const { zones, note, isHeld, hold, release, stop } = useAudition(
  () => files,
  () => patch.value.name,
);
const layers = computed(() => layersOf(zones.data.value ?? [], note.value));

/** A screen reader's click has no press and release of its own. */
function toggle({ detail }: MouseEvent): void {
  if (detail === 0) (isHeld.value ? release : hold)();
}
</script>

<template>
  <ShelfLayout>
    <template #list><PatchList v-model="patch" :patches /></template>

    <PanelSection class="player" :title="patch.name">
      <template #tools>
        <span class="small muted">{{
          patch.loops ? 'Sounds until it is let go' : 'Plays to its end'
        }}</span>
      </template>
      <QueryResult v-slot="{ data }" :query="zones" what="its samples">
        <div class="padded board">
          <SampleTrace :zone="layers[0]" :class="{ held: isHeld }" />
          <div>
            <ZoneBars :zones="data" :note />
            <input
              v-model.number="note"
              type="range"
              aria-label="Note"
              :aria-valuetext="noteName(note)"
              :min="NOTES.min"
              :max="NOTES.max"
            />
          </div>
          <div class="row">
            <p class="note">
              {{ noteName(note) }} <span class="small muted">note {{ note }}</span>
            </p>
            <button class="button" @click="stop"><Square />Stop</button>
            <button
              class="button primary hold"
              :aria-pressed="isHeld"
              @pointerdown.left="hold()"
              @pointerup="release"
              @pointerleave="release"
              @keydown.space.enter.prevent="$event.repeat || hold()"
              @keyup.space.enter.prevent="release"
              @blur="release"
              @click="toggle"
              @contextmenu.prevent
            >
              <Hand />Hold to play
            </button>
          </div>
          <PianoKeys :zones="data" :note :is-held @hold="hold" @release="release" />
        </div>
      </QueryResult>
    </PanelSection>

    <template #aside>
      <LayerPanel v-if="zones.data.value" :layers :note />
      <PanelSection title="Comes from">
        <FileOrigins class="padded" :files="[patch.file, ...patch.assets]" />
      </PanelSection>
    </template>
  </ShelfLayout>
</template>

<style scoped>
.player {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

.board {
  display: grid;
  grid-template: minmax(6rem, 1fr) auto auto auto / minmax(0, 1fr);
  gap: 0.8rem;
}

input {
  display: block;
  width: 100%;
}

.note {
  flex: 1;
  font-family: var(--font-display);
  font-size: 1.9rem;
  font-weight: 700;
  white-space: nowrap;
}

.hold {
  touch-action: none;
  user-select: none;
}
</style>
