<!-- Whom to follow, and which bay to watch. It has no scores, which are the picture's to tell. -->
<script setup lang="ts">
import type { BayOnAir } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { computed } from 'vue';
import { seatOfFriend } from './use-friend';
import WatchChoice from './WatchChoice.vue';

const { seats, bays } = defineProps<{
  seats: readonly Seat[];
  bays: readonly BayOnAir[];
  bayIdOnAir: number | null;
}>();
const friend = defineModel<string | undefined>('friend', { required: true });
const bay = defineModel<BayOnAir | null>('bay', { required: true });

const followed = computed(() => seatOfFriend(seats, friend.value));
/** Those who have friends in the lobby come first. */
const pilots = computed(() => [...seats].sort((a, b) => Number(!!a.bot) - Number(!!b.bot)));
const isBayOffAir = computed(() => bay.value && !bays.some(({ id }) => id === bay.value?.id));

function noteOn({ blueprint, team, bot }: Seat): string {
  return [blueprint.title, team, bot && 'bot'].filter(Boolean).join(' · ');
}
</script>

<template>
  <section v-if="bays.length > 1 || bay" aria-labelledby="bays">
    <h2 id="bays" class="eyebrow">Bay</h2>
    <WatchChoice name="Any bay" note="Whichever is flying" :is-chosen="!bay" @click="bay = null" />
    <WatchChoice
      v-for="each in bays"
      :key="each.id"
      :name="each.name"
      :note="each.id === bayIdOnAir ? 'On screen' : each.isLaunched ? 'Flying' : 'Boarding'"
      :color="each.isLaunched ? 'var(--green)' : 'var(--cyan)'"
      :is-chosen="each.id === bay?.id"
      @click="bay = each"
    />
    <WatchChoice v-if="bay && isBayOffAir" :name="bay.name" note="Between missions" is-chosen />
  </section>
  <section v-if="seats.length > 0 || friend" aria-labelledby="pilots">
    <h2 id="pilots" class="eyebrow">Tap a pilot to follow</h2>
    <WatchChoice
      name="Director"
      note="The best of the action"
      color="var(--cyan)"
      :is-chosen="!friend"
      @click="friend = undefined"
    />
    <WatchChoice
      v-if="friend && followed === null"
      :name="friend"
      note="When they next fly"
      is-chosen
    />
    <WatchChoice
      v-for="seat in pilots"
      :key="seat.index"
      :name="seat.callsign"
      :note="noteOn(seat)"
      :color="seat.teamColor"
      :is-chosen="seat.index === followed"
      @click="friend = seat.index === followed ? undefined : seat.callsign"
    />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(9em, 1fr));
  gap: 0.45em;
  padding: 0.8em;
}

section + section {
  padding-top: 0.2em;
}

h2 {
  grid-column: 1 / -1;
}
</style>
