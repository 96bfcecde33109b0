<!-- The colours, badges and patches that a mech can wear, and every image that packs have brought. -->
<script setup lang="ts">
import { Images } from '@lucide/vue';
import {
  cardsIn,
  Content,
  itemAt,
  readPaintLines,
  readVehicle,
  type Catalog,
  type ContentFiles,
} from '@podbay/formats';
import { computed, ref } from 'vue';
import EmptyState from '../../kit/EmptyState.vue';
import ListPager from '../../kit/ListPager.vue';
import PanelSection from '../../kit/PanelSection.vue';
import { capitalised } from '../../kit/words';
import { formatSize } from '../../library/amounts';
import ArtTile from './ArtTile.vue';
import AssetImage from './AssetImage.vue';
import InsigniaTile from './InsigniaTile.vue';

const { files, catalog } = defineProps<{ files: ContentFiles; catalog: Catalog }>();

const PAGE_SIZE = 24;
const INSIGNIA = [
  { kind: 'badge', title: 'Badges' },
  { kind: 'patch', title: 'Patches' },
] as const;

const lines = computed(() => readPaintLines(new Content(files)));
/** Every mech has a shape for each. */
const shapes = computed(
  () => readVehicle(new Content(files), itemAt(catalog.vehicles, 0).name).art.insignia,
);
const images = computed(() =>
  cardsIn(files)
    .flatMap((card) => (card.kind === 'image' ? card : []))
    .sort((a, b) => a.file.localeCompare(b.file)),
);
const offset = ref(0);
</script>

<template>
  <div class="insignia">
    <PanelSection v-for="{ kind, title } in INSIGNIA" :key="kind" :title>
      <ul class="padded tiles">
        <InsigniaTile
          v-for="[name, line] in lines[kind]"
          :key="name"
          :name
          :shape="shapes[kind].get(name)"
          :listed-in="line.place.file"
        />
      </ul>
    </PanelSection>
  </div>
  <PanelSection title="Colours">
    <ul class="padded tiles colours">
      <ArtTile
        v-for="[name, line] in lines.color"
        :key="name"
        :name="capitalised(name)"
        :file="line.place.file"
      >
        <span class="colour" :style="{ background: line.name }" />
      </ArtTile>
    </ul>
  </PanelSection>
  <PanelSection title="Images">
    <ul v-if="images.length > 0" class="padded tiles images">
      <ArtTile
        v-for="card in images.slice(offset, offset + PAGE_SIZE)"
        :key="card.file"
        :name="card.file"
        :file="card.file"
        :note="`${card.facts.width} × ${card.facts.height} · ${formatSize(card.bytes)}`"
      >
        <AssetImage :card />
      </ArtTile>
    </ul>
    <EmptyState v-else :icon="Images" title="There are no images">
      All that ships is drawn from text. A pack can bring PNG, TGA and PCX files, for textures,
      badges and gauges.
    </EmptyState>
    <ListPager v-model="offset" :total="images.length" :limit="PAGE_SIZE" />
  </PanelSection>
</template>

<style scoped>
.insignia {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr));
  gap: var(--gap);
}

.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(var(--tile, 6.5rem), 1fr));
  gap: 1rem 0.7rem;
}

.images {
  --tile: 10rem;
}

.colours {
  --tile: 5.2rem;
  --shape: 2;
}

.colour {
  position: absolute;
  inset: 0;
}
</style>
