<!-- A mech's paint: a swatch that opens the rest. -->
<script setup lang="ts">
import { itemAt, type Catalog } from '@podbay/formats';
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
import { capitalised } from '../kit/words';

const { colors } = defineProps<{ colors: Catalog['colors'] }>();
const color = defineModel<string>();

// A colour that this venue lacks is flown as the first.
const shown = computed(() => colors.find(({ name }) => name === color.value) ?? itemAt(colors, 0));
</script>

<template>
  <FormField v-slot="{ control }" label="Colour">
    <SelectRoot :model-value="shown.name" @update:model-value="color = $event">
      <SelectTrigger class="input paint-trigger" :title="capitalised(shown.name)" v-bind="control">
        <span class="swatch" :style="{ background: shown.hex }" />
        <span class="visually-hidden">{{ shown.name }}</span>
      </SelectTrigger>
      <SelectPortal>
        <SelectContent class="popup paints" position="popper" :side-offset="4">
          <div class="popup-list" role="presentation">
            <SelectItem v-for="{ name, hex } in colors" :key="name" :value="name">
              <span class="swatch" :style="{ background: hex }" />
              <SelectItemText>{{ capitalised(name) }}</SelectItemText>
            </SelectItem>
          </div>
        </SelectContent>
      </SelectPortal>
    </SelectRoot>
  </FormField>
</template>

<style>
.paint-trigger {
  display: grid;
  place-items: center;
  padding: 0;
  cursor: pointer;
}

.swatch {
  width: 1.9rem;
  height: 1.4rem;
  box-shadow: inset 0 0 0 1px rgb(255 255 255 / 25%);
  transform: skewX(-14deg);
}

.paints {
  max-height: var(--reka-select-content-available-height);

  [role='option'] {
    display: flex;
    gap: 0.8rem;
    align-items: center;
    padding: 0.5rem 1.5rem 0.5rem 0.8rem;
    outline: none;
    cursor: pointer;
  }

  [data-highlighted] {
    background: color-mix(in srgb, var(--cyan) 16%, transparent);
  }

  [data-state='checked'] {
    color: var(--cyan);
    font-weight: 700;
  }
}
</style>
