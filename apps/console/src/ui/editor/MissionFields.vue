<!-- What is flown: the map, the scenario, the conditions and the length. -->
<script setup lang="ts">
import { TIMES, WEATHERS, type Catalog, type CatalogItem, type Egg } from '@podbay/formats';
import SelectField from '../kit/SelectField.vue';
import { choicesOf, titledChoices } from '../kit/words';
import { withMap } from './draft';
import LengthField from './LengthField.vue';

defineProps<{ catalog: Catalog }>();
const egg = defineModel<Egg>({ required: true });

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
        @update:model-value="change({ scenario: $event })"
      />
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
