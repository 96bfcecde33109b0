<!-- One pack: what it adds and overrides, and the ways to switch it, save it and remove it. -->
<script setup lang="ts">
import { AudioWaveform, Bot, Download, Flag, Images, Mountain, Power, Trash2 } from '@lucide/vue';
import { assetKindOf, type StoredPack } from '@podbay/formats';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { isAdmin } from '../../api/session';
import NoticeBox from '../../kit/NoticeBox.vue';
import PanelSection from '../../kit/PanelSection.vue';
import StatusLamp from '../../kit/StatusLamp.vue';
import type { Status } from '../../kit/tone';
import { useVenueTime } from '../../kit/venue-time';
import { counted } from '../../kit/words';
import { formatSize } from '../../library/amounts';
import { packsApi } from '../api';
import FoldedRows from '../FoldedRows.vue';
import { isInForce } from '../origins';
import ProblemList from './ProblemList.vue';

const { pack } = defineProps<{ pack: StoredPack }>();
defineEmits<{ turn: [isOn: boolean]; remove: [] }>();

const NAMED = [
  { extension: '.mod', shelf: 'mechs', icon: Bot },
  { extension: '.map', shelf: 'maps', icon: Mountain },
  { extension: '.scn', shelf: 'scenarios', icon: Flag },
];
const COUNTED = [
  { kinds: ['image'], noun: 'image', shelf: 'art', icon: Images },
  { kinds: ['sound', 'bank'], noun: 'sound file', shelf: 'sounds', icon: AudioWaveform },
];

const { formatInstant } = useVenueTime();
const status = computed((): Status => {
  if (!pack.isOn) return { label: 'Off', tone: 'idle' };
  return isInForce(pack) ? { label: 'On', tone: 'good' } : { label: 'Left out', tone: 'bad' };
});
const names = computed(() => pack.files.map(({ file }) => file));
const highlights = computed(() => [
  ...NAMED.flatMap(({ extension, shelf, icon }) =>
    names.value
      .filter((file) => file.endsWith(extension))
      .map((file) => file.slice(0, -extension.length))
      .map((name) => ({ label: name, icon, to: { path: `/content/${shelf}`, query: { name } } })),
  ),
  ...COUNTED.flatMap(({ kinds, noun, shelf, icon }) => {
    const { length } = names.value.filter((file) => kinds.includes(assetKindOf(file) ?? ''));
    return length > 0
      ? { label: counted(length, noun), icon, to: { path: `/content/${shelf}` } }
      : [];
  }),
]);
const sorted = computed(() => pack.files.toSorted((a, b) => a.file.localeCompare(b.file)));
const groups = computed(() =>
  [
    { verb: 'Adds', files: sorted.value.filter(({ overrides }) => overrides === null) },
    { verb: 'Overrides', files: sorted.value.filter(({ overrides }) => overrides !== null) },
  ].filter(({ files }) => files.length > 0),
);
</script>

<template>
  <PanelSection :title="pack.title" :class="{ 'tone-idle': !pack.isOn }">
    <template #tools>
      <StatusLamp :status />
      <button v-if="isAdmin" class="button" @click="$emit('turn', !pack.isOn)">
        <Power />Switch {{ pack.isOn ? 'off' : 'on' }}
      </button>
      <a
        class="button quiet icon"
        title="Download"
        download
        :aria-label="`Download ${pack.title}`"
        :href="packsApi.zipUrl(pack)"
        ><Download
      /></a>
      <button
        v-if="isAdmin"
        class="button quiet icon"
        title="Remove"
        :aria-label="`Remove ${pack.title}`"
        @click="$emit('remove')"
      >
        <Trash2 />
      </button>
    </template>
    <NoticeBox v-if="pack.problems.length > 0" tone="bad">
      It is left out of the content until it is uploaded again without these problems.
      <ProblemList :problems="pack.problems" />
    </NoticeBox>
    <div class="stack padded about">
      <p v-if="pack.description" class="description">{{ pack.description }}</p>
      <ul v-if="isInForce(pack) && highlights.length > 0" class="row">
        <li v-for="({ label, icon, to }, index) in highlights" :key="index">
          <RouterLink class="button accent" :to><component :is="icon" />{{ label }}</RouterLink>
        </li>
      </ul>
      <p class="small muted">
        {{ formatSize(pack.bytes) }} · uploaded {{ formatInstant(pack.uploadedAt) }} ·
        <span class="mono" :title="pack.hash">{{ pack.hash.slice(0, 12) }}</span>
      </p>
    </div>
    <FoldedRows
      v-for="{ verb, files } in groups"
      :key="verb"
      class="group"
      :open="verb === 'Overrides'"
    >
      <template #summary>{{ verb }} {{ counted(files.length, 'file') }}</template>
      <ul class="small files">
        <li v-for="{ file, bytes, overrides } in files" :key="file">
          <bdi class="mono">{{ file }}</bdi>
          <span class="muted">{{
            overrides === null ? formatSize(Math.max(bytes, 1000)) : `over ${overrides}`
          }}</span>
        </li>
      </ul>
    </FoldedRows>
  </PanelSection>
</template>

<style scoped>
.about {
  gap: 0.7rem;
  padding-block: 0.9rem;
}

.description {
  overflow-wrap: anywhere;
}

.group {
  border-top: 1px solid var(--line);
}

.files {
  padding: 0 var(--gap) 0.9rem 2.55rem;
  columns: 16rem;
  column-gap: 2.5rem;

  li {
    display: flex;
    gap: 0.8rem;
    justify-content: space-between;
    padding-block: 0.1rem;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }
}
</style>
