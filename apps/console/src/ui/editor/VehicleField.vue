<!-- The choice of a mech, which opens on a picture of each in this pilot's colours. -->
<script setup lang="ts">
import type { Catalog } from '@podbay/formats';
import type { MechSubject } from '@podbay/render/pictures';
import {
  SelectContent,
  SelectItem,
  SelectItemText,
  SelectPortal,
  SelectRoot,
  SelectTrigger,
} from 'reka-ui';
import { computed } from 'vue';
import FormField from '../kit/FormField.vue';
import MechPortrait from './MechPortrait.vue';

const { catalog } = defineProps<{ catalog: Catalog; paints: Omit<MechSubject, 'vehicle'> }>();
const vehicle = defineModel<string>();

const lightestFirst = computed(() => catalog.vehicles.toSorted((a, b) => a.tons - b.tons));
const chosen = computed(() => catalog.vehicles.find(({ name }) => name === vehicle.value));
</script>

<template>
  <FormField v-slot="{ control }" label="Mech">
    <SelectRoot v-model="vehicle">
      <SelectTrigger class="input select" v-bind="control">{{ chosen?.title }}</SelectTrigger>
      <SelectPortal>
        <SelectContent class="popup vehicles" position="popper" align="center" :side-offset="4">
          <div class="popup-list" role="presentation">
            <div class="hangar">
              <SelectItem
                v-for="{ name, title, description } in lightestFirst"
                :key="name"
                :value="name"
                :text-value="title"
              >
                <MechPortrait :mech="{ vehicle: name, ...paints }" :catalog="catalog" urgent />
                <span>
                  <SelectItemText class="name">{{ title }}</SelectItemText>
                  <span class="small muted">{{ description }}</span>
                </span>
              </SelectItem>
            </div>
          </div>
        </SelectContent>
      </SelectPortal>
    </SelectRoot>
  </FormField>
</template>

<style>
.vehicles {
  width: min(46rem, 100vw - 1.5rem);
  max-height: var(--reka-select-content-available-height);

  /* Down each column in turn, as the arrow keys go. */
  .hangar {
    columns: 20rem;
    column-gap: 0.2rem;
  }

  [role='option'] {
    display: grid;
    grid-template-columns: 7.5rem minmax(0, 1fr);
    gap: 0.8rem;
    align-items: center;
    padding: 0.35rem;
    border-radius: var(--radius);
    outline: none;
    cursor: pointer;
    break-inside: avoid;
  }

  .name {
    display: block;
    font-family: var(--font-display);
    font-size: 1.2rem;
    font-weight: 700;
    line-height: 1.4;
  }

  .small {
    display: block;
    line-height: 1.3;
  }

  [data-highlighted] {
    background: color-mix(in srgb, var(--cyan) 16%, transparent);
  }

  [data-state='checked'] .name {
    color: var(--cyan);
  }
}
</style>
