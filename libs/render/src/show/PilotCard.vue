<!-- One pilot of the line-up: upright with a large picture, or as a row with a small one. -->
<script setup lang="ts">
import type { Mission, Seat } from '@podbay/sim';
import FittedName from '../screens/FittedName.vue';
import SeatPortrait from './SeatPortrait.vue';

defineProps<{ mission: Mission; seat: Seat; upright: boolean; pictured: boolean }>();
</script>

<template>
  <li :class="{ upright }" :style="{ '--paint': seat.teamColor }">
    <SeatPortrait v-if="pictured" :mission :seat class="picture" />
    <div class="words">
      <FittedName :name="seat.callsign" :centred="upright" class="callsign" />
      <FittedName
        :name="`${seat.blueprint.title} · ${seat.bot ? `${seat.bot} bot` : `${seat.blueprint.tons} t`}`"
        :centred="upright"
        class="eyebrow"
      />
    </div>
    <FittedName v-if="seat.team" :name="seat.team" class="team" />
  </li>
</template>

<style scoped>
li {
  position: relative;
  display: flex;
  align-items: center;
  padding: 0 0.7em 0 0.9em;
  clip-path: var(--plate);
  background:
    linear-gradient(var(--paint) 0 0) left / 0.45em 100% no-repeat,
    linear-gradient(90deg, color-mix(in srgb, var(--paint) 38%, transparent), transparent 55%),
    rgb(16 23 31 / 92%);
}

.picture {
  flex: none;
  align-self: stretch;
  width: 4.4em;
  margin-right: 0.3em;
}

.words {
  flex: 1;
  min-width: 0;
  font-family: var(--font-display);
}

.callsign {
  font-size: 1.5em;
  font-weight: 700;
  line-height: 1.3;
}

.team {
  flex: none;
  max-width: 5.5em;
  margin-left: 0.5em;
  color: color-mix(in srgb, var(--paint) 55%, white);
  font-family: var(--font-display);
  font-size: 0.85em;
  font-weight: 700;
  text-transform: uppercase;
}

.upright {
  --cut: 1em;
  flex-direction: column;
  align-items: stretch;
  padding: 0.5em 0.6em 0.9em;
  background:
    linear-gradient(var(--paint) 0 0) bottom / 100% 0.35em no-repeat,
    radial-gradient(75% 55% at 50% 45%, color-mix(in srgb, var(--paint) 42%, #8894), transparent),
    rgb(16 23 31 / 92%);

  .picture {
    flex: 1;
    width: auto;
    margin: 0;
  }

  .words {
    flex: none;
  }

  .team {
    position: absolute;
    inset: 0.5em auto auto 0.3em;
  }
}
</style>
