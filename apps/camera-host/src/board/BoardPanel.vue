<!-- A titled column of cards. They are as large as will fit, and take turns when they do not. -->
<script setup lang="ts" generic="Card, Row extends { callsign: string }">
import { itemAt } from '@podbay/formats';
import { computed, onMounted, onScopeDispose, shallowRef, useTemplateRef } from 'vue';
import { rowWidthFor } from './text-width';
import TurnPips from './TurnPips.vue';
import { arrange, GAP_EMS, HEAD_EMS, heightOf, PADDING_EMS, pageAt, type Room } from './turns';
import { useTurn } from './use-turn';

const props = defineProps<{
  title: string;
  /** Stands beside the title. */
  aside?: string | undefined;
  cards: readonly Card[];
  keyOf: (card: Card) => string | number;
  rowsOf: (card: Card) => readonly Row[];
  /** The room that a row needs beyond the usual, in ems. */
  extraWidth?: number;
  favoursFirst?: boolean;
}>();
defineSlots<{
  default(props: { card: Card; rows: readonly Row[] }): unknown;
  empty?(): unknown;
}>();

/** How far a card may grow into room that is going spare. */
const MAX_GROWTH = 1.25;

const frame = useTemplateRef('frame');
const room = shallowRef<Room | null>(null);
const sizes = new ResizeObserver(([entry]) => {
  if (!entry) return;
  const em = parseFloat(getComputedStyle(entry.target).fontSize);
  room.value = { width: entry.contentRect.width / em, height: entry.contentRect.height / em };
});
onMounted(() => frame.value && sizes.observe(frame.value));
onScopeDispose(() => sizes.disconnect());

const turn = useTurn();
const plan = computed(() => {
  const rows = props.cards.map((card) => props.rowsOf(card));
  const counts = rows.map(({ length }) => length);
  return (
    room.value && arrange(counts, room.value, rowWidthFor(rows.flat()) + (props.extraWidth ?? 0))
  );
});
const pageCount = computed(() => plan.value?.pages.length ?? 0);
const page = computed(() => pageAt(turn.value, pageCount.value, props.favoursFirst));
const measures = computed(() => ({
  gap: `${GAP_EMS}em`,
  fontSize: `${plan.value?.zoom ?? 1}em`,
  '--across': plan.value?.across,
  '--head': `${HEAD_EMS}em`,
  '--padding': `${PADDING_EMS / 2}em`,
}));
</script>

<template>
  <section class="panel" :aria-label="title">
    <header>
      <h2>{{ title }}</h2>
      <p v-if="aside" class="eyebrow">{{ aside }}</p>
      <TurnPips :count="pageCount" :current="page" />
    </header>
    <div ref="frame" class="frame">
      <slot v-if="cards.length === 0" name="empty" />
      <Transition v-else-if="plan" name="turn">
        <div :key="page" class="page" :style="measures">
          <div
            v-for="part in plan.pages[page]"
            :key="`${keyOf(itemAt(cards, part.card))} ${part.from}`"
            class="part"
            :style="{
              flex: `${heightOf(part)} 1 ${heightOf(part)}em`,
              maxHeight: `${heightOf(part) * MAX_GROWTH}em`,
              '--lines': part.lines,
            }"
          >
            <slot
              :card="itemAt(cards, part.card)"
              :rows="rowsOf(itemAt(cards, part.card)).slice(part.from, part.until)"
            />
          </div>
        </div>
      </Transition>
    </div>
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template: 1.7em minmax(0, 1fr) / minmax(0, 1fr);
  min-width: 0;
  min-height: 0;
}

header {
  display: flex;
  gap: 0.8em;
  align-items: center;
  padding-bottom: 0.35em;
  white-space: nowrap;
}

h2 {
  display: flex;
  gap: 0.55em;
  align-items: center;
  margin-right: auto;
  font-size: 1.05em;
  letter-spacing: 0.14em;
  text-transform: uppercase;
}

h2::before {
  width: 0.3em;
  height: 0.9em;
  margin-left: 0.12em;
  background: var(--tone, var(--amber));
  content: '';
  transform: skewX(-14deg);
}

.eyebrow {
  font-size: 0.7em;
}

.frame {
  position: relative;
  overflow: clip;
}

.page {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
}

.part {
  min-height: 0;
}
</style>
