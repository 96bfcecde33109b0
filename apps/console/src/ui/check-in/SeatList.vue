<!-- The group's rows, and how the focus moves down them. Pods that are still free follow. -->
<script setup lang="ts">
import { itemAt, type Catalog, type Opening } from '@podbay/formats';
import { computed, nextTick, onMounted } from 'vue';
import { readPastedNames } from '../parties/pasted-names';
import { STEP_KEYS } from './keys';
import SeatRow from './SeatRow.vue';
import { EMPTY_SEAT, isTaken, withDistinctCallsigns, withRoom, type Seat } from './seats';

const { pods, capacity, spare, faults } = defineProps<{
  pods: Opening['pods'];
  /** How many the whole venue can seat. */
  capacity: number;
  catalog: Catalog;
  teams: string[];
  spare: string | undefined;
  /** By row. */
  faults: (string | undefined)[];
}>();
const seats = defineModel<Seat[]>({ required: true });
const emit = defineEmits<{ full: [] }>();

const rows: (InstanceType<typeof SeatRow> | null)[] = [];
const taken = computed(() => seats.value.filter(isTaken));
const shown = computed(() =>
  taken.value.length < capacity ? seats.value : seats.value.slice(0, -1),
);
const freePods = computed(() => pods.slice(taken.value.length + 1));
const seatedIds = computed(() => seats.value.map(({ pilotId }) => pilotId));

/** A row that has been emptied holds no pod. */
function podAt(row: number): Opening['pods'][number] | undefined {
  const isGap = row < seats.value.length - 1 && !isTaken(itemAt(seats.value, row));
  return isGap ? undefined : pods[seats.value.slice(0, row).filter(isTaken).length];
}

function put(row: number, ...replacements: Seat[]): void {
  seats.value = withRoom(seats.value.toSpliced(row, 1, ...replacements));
}

async function focus(row = Infinity): Promise<void> {
  await nextTick();
  rows[Math.max(0, Math.min(row, shown.value.length - 1))]?.focus();
}

async function advance(row: number): Promise<void> {
  await nextTick();
  seats.value = withDistinctCallsigns(seats.value);
  if (faults[row]) await focus(row);
  else if (row + 1 < shown.value.length) await focus(row + 1);
  else emit('full');
}

function enter(row: number): void {
  const seat = itemAt(seats.value, row);
  if (!isTaken(seat)) {
    if (!spare) return;
    put(row, { ...seat, callsign: spare });
  }
  void advance(row);
}

function remove(row: number): void {
  put(row);
  void focus(row);
}

/** A list of names takes a row each. */
function paste(row: number, event: ClipboardEvent): void {
  const names = readPastedNames(event.clipboardData?.getData('text') ?? '');
  if (names.length < 2) return;
  event.preventDefault();
  const kept = [itemAt(seats.value, row)].filter(isTaken);
  put(row, ...kept, ...names.map(({ callsign }) => ({ ...EMPTY_SEAT, callsign })));
  void focus();
}

onMounted(focus);
defineExpose({ focus });
</script>

<template>
  <ul :class="['seats', { teams: teams.length > 0 }]">
    <li class="eyebrow heading" aria-hidden="true">
      <span>Pod</span>
      <span>Callsign</span>
      <span
        >Mech <kbd>{{ STEP_KEYS.mech }}</kbd></span
      >
      <span
        >Level <kbd>{{ STEP_KEYS.level }}</kbd></span
      >
      <span v-if="teams.length > 0"
        >Team <kbd>{{ STEP_KEYS.team }}</kbd></span
      >
    </li>
    <SeatRow
      v-for="(seat, row) in shown"
      :key="row"
      :ref="(shownRow) => (rows[row] = shownRow as (typeof rows)[number])"
      :model-value="seat"
      :number="row + 1"
      :pod="podAt(row)"
      :fault="faults[row]"
      :catalog
      :teams
      :seated-ids
      :spare
      @update:model-value="put(row, $event)"
      @enter="enter(row)"
      @pick="advance(row)"
      @move="focus(row + $event)"
      @remove="remove(row)"
      @paste="paste(row, $event)"
    />
    <li v-for="pod in freePods" :key="pod.address" class="free" @click="focus()">
      <p class="pod">{{ pod.name }}</p>
      <p class="small muted">{{ pod.online ? 'Free' : 'Offline' }}</p>
    </li>
  </ul>
</template>

<style scoped>
.seats {
  --choices: 7.6rem 7.2rem;

  &.teams {
    --choices: 7.6rem 7.2rem 5.4rem;
  }
}

li {
  display: grid;
  grid-template-columns: 4.2rem minmax(0, 1fr) var(--choices) var(--control-height);
  gap: 0.2rem 0.4rem;
  align-items: center;
  padding: 0.3rem 0.2rem 0.3rem var(--gap);
  border-bottom: 1px solid var(--line);
}

.heading {
  padding-block: 0.45rem;
  font-size: 0.75rem;
  letter-spacing: 0.12em;
  white-space: nowrap;
}

.seats :deep(.pod) {
  font-family: var(--font-display);
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

li:not(.taken) :deep(.pod) {
  color: var(--muted);
}

.free .small {
  grid-column: 2 / -2;
  padding-inline: 0.7rem;
  border: 1px dashed var(--line);
  border-radius: var(--radius);
  line-height: calc(var(--control-height) - 2px);
}
</style>
