<!-- Each map from the air, at any hour and in any weather, with its landmarks to go to. -->
<script setup lang="ts">
import { Mountain } from '@lucide/vue';
import {
  readMap,
  TIMES,
  WEATHERS,
  type Catalog,
  type ContentFiles,
  type TimeOfDay,
  type Weather,
} from '@podbay/formats';
import { useFlyOver } from '@podbay/render/showroom';
import { useQuery } from '@tanstack/vue-query';
import { computed, ref } from 'vue';
import { fetchAsset } from '../../api/content';
import { camerasApi } from '../../cameras/api';
import DrawnPicture from '../../editor/DrawnPicture.vue';
import PanelSection from '../../kit/PanelSection.vue';
import SegmentedChoice from '../../kit/SegmentedChoice.vue';
import { choicesOf } from '../../kit/words';
import ExhibitPanel from '../ExhibitPanel.vue';
import FigureList from '../FigureList.vue';
import MadeOf from '../MadeOf.vue';
import PlayButton from '../PlayButton.vue';
import ShelfLayout from '../ShelfLayout.vue';
import ShelfList from '../ShelfList.vue';
import { useChosen } from '../use-chosen';
import LandmarkPanel from './LandmarkPanel.vue';

const { files, catalog } = defineProps<{ files: ContentFiles; catalog: Catalog }>();

const HINTS = {
  mouse: 'Drag to look · W A S D or scroll to fly · R F to rise and sink',
  touch: 'Drag to look · Pinch to fly · Two fingers to slide',
};

const maps = computed(() => catalog.maps.toSorted((a, b) => a.title.localeCompare(b.title)));
const chosen = useChosen(() => maps.value);
const map = computed(() => chosen.value.name);
const time = ref<TimeOfDay>('day');
const weather = ref<Weather>('clear');

// The venue may have placed cameras of its own. Without an answer, the content's are shown.
const { data: cam, isPending } = useQuery({
  queryKey: ['cameras', map, 'text'],
  queryFn: () => camerasApi.text(map.value),
});
const content = computed(() => {
  if (isPending.value) return undefined;
  return cam.value ? { ...files, [`${map.value}.cam`]: cam.value } : files;
});

const flyOver = useFlyOver(
  {
    content: () => content.value,
    place: () => ({ map: map.value, time: time.value, weather: weather.value }),
  },
  fetchAsset,
);
const { mission, controls } = flyOver;
const figures = computed(() => {
  const shown = mission.value?.map;
  return (
    shown && {
      Across: `${2 * shown.extent} m`,
      Props: shown.props.length,
      Targets: shown.targets.length,
    }
  );
});
</script>

<template>
  <ShelfLayout>
    <template #list>
      <ShelfList v-model="chosen" label="Map" :items="maps" extension=".map">
        <template #picture="{ item }">
          <DrawnPicture
            class="thumbnail"
            :subject="{ map: item.name, time: 'day', weather: 'clear' }"
            alt=""
            :icon="Mountain"
          />
        </template>
      </ShelfList>
    </template>

    <ExhibitPanel :exhibit="flyOver" :item="chosen" :hints="HINTS">
      <SegmentedChoice
        v-model="time"
        class="wide"
        label="Time of day"
        :choices="choicesOf(TIMES)"
      />
      <SegmentedChoice
        v-model="weather"
        class="wide"
        label="Weather"
        :choices="choicesOf(WEATHERS)"
      />
      <PlayButton v-model="controls.isPlaying" title="Let the weather move" />
    </ExhibitPanel>

    <template #aside>
      <template v-if="figures">
        <LandmarkPanel :fly-over />
        <PanelSection title="Figures"><FigureList class="padded" :figures /></PanelSection>
        <MadeOf :files :name="map" :read="readMap" />
      </template>
    </template>
  </ShelfLayout>
</template>

<style scoped>
.thumbnail {
  aspect-ratio: 4 / 3;
  border-radius: var(--radius);
  background: linear-gradient(var(--raised), var(--well));
}

.wide {
  flex: auto;
}
</style>
