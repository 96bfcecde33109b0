<!-- Before the launch: where they are going, what for, who against, and how to fly. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import { MissionBilling } from '@podbay/render';
import type { Mission, Seat } from '@podbay/sim';
import { computed } from 'vue';
import ControlsGuide from './ControlsGuide.vue';
import { livesOf } from './situation';

const { mission, seat } = defineProps<{ mission: Mission; seat?: Seat; hasGamepad: boolean }>();

const MOST_NAMED = 11;
const lives = computed(() => livesOf(mission));
/** The other pilots, by team, with this pilot's own first. */
const sides = computed(() => {
  const teams = new Set([...(seat ? [seat] : []), ...mission.seats].map(({ team }) => team));
  return [...teams]
    .map((team) => ({
      team,
      pilots: mission.seats.filter((other) => other.team === team && other !== seat),
    }))
    .filter(({ team, pilots }) => team !== null || pilots.length > 0);
});
const mostNamed = computed(() => Math.ceil(MOST_NAMED / sides.value.length));

function headingOf(team: string | null): string {
  if (!seat) return 'Flying';
  if (team === null) return 'With you';
  return team === seat.team ? 'Your team' : 'Against';
}
</script>

<template>
  <div class="briefing">
    <section aria-label="Briefing">
      <MissionBilling :mission />
      <h1 :style="{ '--paint': seat?.color }">
        <bdi>{{ seat?.callsign ?? 'Camera ship' }}</bdi>
      </h1>
      <p class="objective">{{ mission.scenario.description }}</p>
      <dl>
        <dt class="eyebrow">Ground</dt>
        <dd>{{ mission.map.description }}</dd>
        <template v-if="seat">
          <dt class="eyebrow">Mech</dt>
          <dd>
            <b>{{ seat.blueprint.title }}.</b> {{ seat.blueprint.description }}
          </dd>
        </template>
        <dt class="eyebrow">Time</dt>
        <dd>{{ formatClock(mission.egg.length) }}</dd>
        <template v-if="lives !== null">
          <dt class="eyebrow">Lives</dt>
          <dd>{{ lives }}</dd>
        </template>
        <template v-for="{ team, pilots } in sides" :key="team ?? ''">
          <dt class="eyebrow">{{ headingOf(team) }}</dt>
          <dd class="rivals">
            <b v-if="team !== null" class="team">{{ team }}</b>
            <bdi
              v-for="pilot in pilots.slice(0, mostNamed)"
              :key="pilot.index"
              :style="{ '--paint': pilot.color }"
            >
              {{ pilot.callsign }}
            </bdi>
            <span v-if="pilots.length > mostNamed">and {{ pilots.length - mostNamed }} more</span>
          </dd>
        </template>
      </dl>
    </section>
    <section v-if="seat" class="controls">
      <h2 class="eyebrow">Controls · {{ seat.experience }}</h2>
      <ControlsGuide :seat keyboard gamepad :class="{ padless: !hasGamepad }" />
    </section>
  </div>
</template>

<style scoped>
.briefing {
  display: grid;
  grid-auto-flow: column;
  grid-template-columns: 29em;
  gap: 3em;
  align-items: center;
  text-align: left;
}

h1 {
  margin: 0.15em 0 0.3em;
  padding-left: 0.35em;
  border-left: 0.16em solid var(--paint, var(--cyan));
  font-size: 3.6em;
  overflow-wrap: anywhere;
}

.objective {
  color: var(--amber);
  font-family: var(--font-display);
  font-size: 1.4em;
  font-weight: 500;
  line-height: 1.25;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.6em 1.2em;
  align-items: baseline;
  margin: 1.3em 0 0;
}

dd {
  margin: 0;
}

.rivals {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4em;
}

.team {
  text-transform: uppercase;
  unicode-bidi: isolate;
}

.rivals bdi {
  padding: 0.05em 0.6em;
  border-left: 0.3em solid var(--paint);
  background: var(--raised);
}

.controls {
  padding: 1.2em 1.5em;
  clip-path: var(--plate);
  background: rgb(16 23 31 / 92%);
  font-size: 0.78em;
}

h2 {
  margin-bottom: 1em;
}

/* An expert's guide has twenty rows, and all must fit. */
.controls :deep(td) {
  padding-block: 0.06em;
}

.padless :deep(.pad) {
  color: var(--muted);
}
</style>
