<!-- One page of the log, under a heading for each of the venue's days. -->
<script setup lang="ts">
import { dayAt, type LogEntry } from '@podbay/formats';
import { computed } from 'vue';
import { useVenueTime } from '../kit/venue-time';
import { dayFormat } from './figures';

const props = defineProps<{ entries: LogEntry[] }>();

const { timeZone } = useVenueTime();
const formatDay = dayFormat({ dateStyle: 'full' });
const days = computed(() => {
  const byDay = new Map<string, LogEntry[]>();
  for (const entry of props.entries) {
    const day = dayAt(new Date(entry.at), timeZone.value);
    byDay.set(day, [...(byDay.get(day) ?? []), entry]);
  }
  return byDay;
});

function timeOf({ at }: LogEntry): string {
  return new Date(at).toLocaleTimeString(undefined, { timeZone: timeZone.value });
}
</script>

<template>
  <table class="table" aria-label="Log">
    <thead>
      <tr class="eyebrow">
        <th scope="col" class="time">Time</th>
        <th scope="col" class="who">Who</th>
        <th scope="col">What</th>
      </tr>
    </thead>
    <tbody v-for="[day, lines] in days" :key="day">
      <tr class="day">
        <th scope="rowgroup" colspan="3">{{ formatDay(day) }}</th>
      </tr>
      <tr v-for="line in lines" :key="line.id">
        <td class="muted time">
          <time :datetime="line.at">{{ timeOf(line) }}</time>
        </td>
        <td class="name">
          <bdi>{{ line.who }}</bdi>
        </td>
        <td>{{ line.what }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
td {
  overflow-wrap: anywhere;
}

.time {
  width: 9rem;
  white-space: nowrap;
}

.who {
  width: 22%;
}

.name {
  font-family: var(--font-display);
  font-weight: 700;
}

.day th {
  background: var(--raised);
  color: var(--cyan);
}
</style>
