<!-- Who flies next, and when. It takes its size from the text around it. -->
<script setup lang="ts">
import type { NextFlight } from '@podbay/formats';
import FittedName from '../screens/FittedName.vue';

defineProps<{ next: readonly NextFlight[] }>();

/** The first flight has a whole bay's names, and those behind it one row. */
const namesFor = (place: number): number => (place === 0 ? 8 : 2);
</script>

<template>
  <section class="next-up" aria-label="Next up">
    <h2 class="eyebrow">Next up</h2>
    <ol>
      <li v-for="({ missionId, bayName, title, callsigns, when }, place) in next" :key="missionId">
        <p class="flight">
          <FittedName :name="title ?? bayName" class="title" />
          <FittedName v-if="title" :name="bayName" class="eyebrow bay" />
          <b>{{ when }}</b>
        </p>
        <p class="pilots">
          <FittedName v-for="name in callsigns.slice(0, namesFor(place))" :key="name" :name />
          <span v-if="callsigns.length > namesFor(place)" class="eyebrow">
            and {{ callsigns.length - namesFor(place) }} more
          </span>
        </p>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.next-up {
  width: 23em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 88%);
  font-family: var(--font-display);
  text-align: left;
}

h2 {
  padding: 0.5em 1.1em;
  background: var(--amber);
  color: var(--void);
  font-size: 0.9em;
  font-weight: 700;
}

ol {
  margin: 0;
  padding: 0 1em 0.2em;
  list-style: none;
}

li {
  padding: 0.5em 0;
}

li + li {
  border-top: 1px solid var(--line);
  font-size: 0.85em;
}

.flight {
  display: flex;
  gap: 0.7em;
  align-items: baseline;
}

.title {
  font-size: 1.25em;
  font-weight: 700;
}

.bay {
  flex: none;
  max-width: 7em;
}

b {
  flex: none;
  margin-left: auto;
  color: var(--amber);
  font-size: 1.15em;
}

.pilots {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0 1em;
  color: var(--cyan);
  font-weight: 500;
}
</style>
