<!-- What is flown: the map, the scenario, the conditions, the length, lives and the handicap. -->
<script setup lang="ts">
import { TIMES, WEATHERS, type Catalog, type Egg } from '@podbay/formats';
import { computed } from 'vue';
import SelectField from '../kit/SelectField.vue';
import { choicesOf, titledChoices } from '../kit/words';
import { withMap, withScenario } from './draft';
import LengthField from './LengthField.vue';
import MapGallery from './MapGallery.vue';

const { catalog } = defineProps<{ catalog: Catalog }>();
const egg = defineModel<Egg>({ required: true });

const USUAL_LIVES = [1, 2, 3, 5, 10];
const HANDICAP_CHOICES = choicesOf(['on', 'off']);

const scenario = computed(() => catalog.scenarios.find(({ name }) => name === egg.value.scenario));
/** An imported egg may have a number of its own. */
const livesChoices = computed(() =>
  [...new Set([...USUAL_LIVES, egg.value.lives ?? 1])]
    .sort((a, b) => a - b)
    .map((lives) => ({ value: lives, label: String(lives) })),
);

function change(changes: Partial<Egg>): void {
  egg.value = { ...egg.value, ...changes };
}
</script>

<template>
  <div class="stack padded mission">
    <MapGallery
      :model-value="egg.map"
      :maps="catalog.maps"
      :time="egg.time"
      :weather="egg.weather"
      @update:model-value="egg = withMap(egg, $event, catalog)"
    />
    <div class="fields">
      <SelectField
        label="Time of day"
        :model-value="egg.time"
        :choices="choicesOf(TIMES)"
        @update:model-value="change({ time: $event })"
      />
      <SelectField
        label="Weather"
        :model-value="egg.weather"
        :choices="choicesOf(WEATHERS)"
        @update:model-value="change({ weather: $event })"
      />
      <LengthField :model-value="egg.length" @update:model-value="change({ length: $event })" />
      <slot />
      <SelectField
        class="scenario"
        label="Scenario"
        :model-value="egg.scenario"
        :choices="titledChoices(catalog.scenarios)"
        :hint="scenario?.description"
        @update:model-value="egg = withScenario(egg, $event, catalog)"
      />
      <SelectField
        label="Lives"
        :blank="scenario?.lives ? `Usual (${scenario.lives})` : 'No limit'"
        :model-value="egg.lives"
        :choices="livesChoices"
        @update:model-value="change({ lives: $event })"
      />
      <SelectField
        label="Novice handicap"
        :model-value="egg.handicap === false ? 'off' : 'on'"
        :choices="HANDICAP_CHOICES"
        @update:model-value="change({ handicap: $event === 'off' ? false : undefined })"
      />
    </div>
  </div>
</template>

<style scoped>
.mission {
  container-type: inline-size;
}

.fields {
  grid-template-columns: repeat(4, 1fr);

  @container (width < 40rem) {
    grid-template-columns: 1fr 1fr;
  }
}

.scenario {
  grid-column: span 2;
}
</style>
