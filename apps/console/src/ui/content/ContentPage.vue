<!-- The content browser: all that the venue can fly, shelf by shelf, and the packs that add to it. -->
<script setup lang="ts">
import { AudioWaveform, Bot, Flag, Images, Mountain, Package } from '@lucide/vue';
import { Content, readCatalog } from '@podbay/formats';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { provideVenueStudio, useContent } from '../api/content';
import PageHeader from '../kit/PageHeader.vue';
import QueryResult from '../kit/QueryResult.vue';
import ArtShelf from './art/ArtShelf.vue';
import MapShelf from './maps/MapShelf.vue';
import MechShelf from './mechs/MechShelf.vue';
import { provideOrigins } from './origins';
import PackShelf from './packs/PackShelf.vue';
import ScenarioShelf from './ScenarioShelf.vue';
import SoundShelf from './sounds/SoundShelf.vue';

const SHELVES = {
  mechs: { label: 'Mechs', icon: Bot },
  maps: { label: 'Maps', icon: Mountain },
  sounds: { label: 'Sounds', icon: AudioWaveform },
  scenarios: { label: 'Scenarios', icon: Flag },
  art: { label: 'Art', icon: Images },
  packs: { label: 'Packs', icon: Package },
};

defineProps<{ shelf: keyof typeof SHELVES }>();

const content = useContent();
const catalog = computed(
  () => content.data.value && readCatalog(new Content(content.data.value.files)),
);
provideOrigins();
provideVenueStudio();
</script>

<template>
  <PageHeader title="Content" summary="All that the venue can fly, shipped or from its own packs.">
    <nav class="row" aria-label="Kinds of content">
      <RouterLink
        v-for="({ label, icon }, name) in SHELVES"
        :key="name"
        :to="`/content/${name}`"
        :class="['button', shelf === name ? 'accent' : 'quiet']"
      >
        <component :is="icon" />{{ label }}
      </RouterLink>
    </nav>
  </PageHeader>
  <PackShelf v-if="shelf === 'packs'" />
  <QueryResult v-else v-slot="{ data: { files } }" :query="content" what="the content">
    <template v-if="catalog">
      <MechShelf v-if="shelf === 'mechs'" :files :catalog />
      <MapShelf v-else-if="shelf === 'maps'" :files :catalog />
      <SoundShelf v-else-if="shelf === 'sounds'" :files />
      <ScenarioShelf v-else-if="shelf === 'scenarios'" :files :catalog />
      <ArtShelf v-else :files :catalog />
    </template>
  </QueryResult>
</template>
