<!-- The maps or mechs to choose from, each with its picture and its pack. -->
<script setup lang="ts" generic="T extends CatalogItem">
import type { CatalogItem } from '@podbay/formats';
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { onMounted, useTemplateRef } from 'vue';
import OriginTag from './OriginTag.vue';

const { items } = defineProps<{ label: string; items: readonly T[]; extension: string }>();
defineSlots<{ picture(props: { item: T }): unknown; note?(props: { item: T }): unknown }>();
const chosen = defineModel<T>({ required: true });

// A link may have named one that is far down the list.
const cards = useTemplateRef('cards');
onMounted(() => {
  cards.value
    ?.querySelector('[aria-checked=true]')
    ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
});

function choose(name: unknown): void {
  chosen.value = items.find((item) => item.name === name) ?? chosen.value;
}
</script>

<template>
  <div ref="cards">
    <RadioGroupRoot
      class="cards"
      :model-value="chosen.name"
      :aria-label="label"
      @update:model-value="choose"
    >
      <RadioGroupItem v-for="item in items" :key="item.name" :value="item.name" as-child>
        <button class="panel card">
          <slot name="picture" :item />
          <span class="words">
            <bdi class="title">{{ item.title }}</bdi>
            <span v-if="$slots.note" class="small muted"><slot name="note" :item /></span>
            <OriginTag :file="item.name + extension" />
          </span>
        </button>
      </RadioGroupItem>
    </RadioGroupRoot>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-auto-columns: 14.5rem;
  grid-auto-flow: column;
  gap: 0.4rem;
  overflow-x: auto;

  @media (width >= 70rem) {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: row;
  }
}

.card {
  display: grid;
  grid-template-columns: 5.4rem minmax(0, 1fr);
  gap: 0.7rem;
  align-items: center;
  padding: 0.35rem;
  outline-offset: -2px;
  text-align: left;
  cursor: pointer;

  &:hover {
    border-color: var(--edge);
  }

  &[aria-checked='true'] {
    border-color: var(--amber);
    background: var(--raised);
  }
}

.words {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.15rem;
  justify-items: start;
}

.title {
  font-family: var(--font-display);
  font-size: 1.05rem;
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
}
</style>
