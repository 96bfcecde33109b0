<!-- What is flown: the map, the scenario, the conditions, the length, lives and the handicap. -->
<script setup lang="ts">
import { TIMES, WEATHERS, type Catalog, type CatalogItem, type Egg } from '@podbay/formats';
import { computed } from 'vue';
import SelectField from '../kit/SelectField.vue';
import { choicesOf, titledChoices } from '../kit/words';
import { withMap, withScenario } from './draft';
import LengthField from './LengthField.vue';

const { catalog } = defineProps<{ catalog: Catalog }>();
const egg = defineModel<Egg>({ required: true });

const USUAL_LIVES = [1, 2, 3, 5, 10];
const HANDICAP_CHOICES = choicesOf(['on', 'off']);

const scenarioLives = computed(
  () => catalog.scenarios.find(({ name }) => name === egg.value.scenario)?.lives,
);
/** An imported egg may have a number of its own. */
const livesChoices = computed(() =>
  [...new Set([...USUAL_LIVES, egg.value.lives ?? 1])]
    .sort((a, b) => a - b)
    .map((lives) => ({ value: lives, label: String(lives) })),
);

function change(changes: Partial<Egg>): void {
  egg.value = { ...egg.value, ...changes };
}

function describe(items: CatalogItem[], name: string): string | undefined {
  return items.find((item) => item.name === name)?.description;
}
</script>

<template>
  <div class="stack padded">
    <div class="fields">
      <SelectField
        label="Map"
        :model-value="egg.map"
        :choices="titledChoices(catalog.maps)"
        :hint="describe(catalog.maps, egg.map)"
        @update:model-value="egg = withMap(egg, $event, catalog)"
      />
      <SelectField
        label="Scenario"
        :model-value="egg.scenario"
        :choices="titledChoices(catalog.scenarios)"
        :hint="describe(catalog.scenarios, egg.scenario)"
        @update:model-value="egg = withScenario(egg, $event, catalog)"
      />
      <div class="pair">
        <SelectField
          label="Lives"
          :blank="scenarioLives ? `Usual (${scenarioLives})` : 'No limit'"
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
    </div>
  </div>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.4rem;
  align-items: end;
}
</style>
