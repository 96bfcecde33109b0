<!-- Tells a camera ship what to show. What is lit is what the ship says that it has on air. -->
<script setup lang="ts">
import { ArrowDown, ArrowUp, Clapperboard } from '@lucide/vue';
import type { CameraDirection, MissionView } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { meanThisClick } from '../api/double-click';
import { camerasApi } from '../cameras/api';
import CameraPlan from '../cameras/CameraPlan.vue';
import { useAction } from '../kit/action';
import QueryResult from '../kit/QueryResult.vue';
import { pilotsOf } from './hosts';
import type { CameraShip } from './on-air';
import PilotName from './PilotName.vue';

const { ship, mission } = defineProps<{ ship: CameraShip; mission: MissionView }>();

const action = useAction();
const trackside = useQuery({
  queryKey: ['mission cameras', mission.id],
  queryFn: () => camerasApi.ofMission(mission.id),
  staleTime: 'static',
});
const onAir = computed(() => ship.health?.onAir);
const pilots = computed(() => pilotsOf(mission).filter(({ removed }) => !removed));

function direct(direction: CameraDirection): Promise<void> {
  // Two quick taps on Higher are two steps.
  meanThisClick();
  return action.run(() => camerasApi.direct(ship.station.id, direction));
}
</script>

<template>
  <div class="halves">
    <div class="stack">
      <button
        class="button"
        :aria-pressed="onAir?.by === 'director'"
        @click="direct({ to: 'director' })"
      >
        <Clapperboard />Leave it to the director
      </button>
      <fieldset class="keys">
        <legend class="eyebrow">Follow a pilot</legend>
        <button
          v-for="pilot in pilots"
          :key="pilot.seat"
          class="button follow"
          :aria-pressed="onAir?.by === 'pilot' && onAir.seat === pilot.seat"
          @click="direct({ to: 'pilot', seat: pilot.seat })"
        >
          <PilotName :pilot="pilot" />
        </button>
      </fieldset>
      <fieldset class="keys">
        <legend class="eyebrow">Height</legend>
        <button class="button" @click="direct({ to: 'height', steps: -1 })">
          <ArrowDown />Lower
        </button>
        <button class="button" @click="direct({ to: 'height', steps: 1 })">
          <ArrowUp />Higher
        </button>
      </fieldset>
    </div>
    <QueryResult v-slot="{ data: { cameras } }" :query="trackside" what="the cameras">
      <fieldset class="keys numbers">
        <legend class="eyebrow">Trackside cameras</legend>
        <CameraPlan
          class="plan"
          :map="mission.map"
          :cameras="cameras"
          :lit="onAir?.camera"
          @pick="(camera) => direct({ to: 'trackside', camera })"
        />
        <button
          v-for="(_, camera) in cameras"
          :key="camera"
          class="button"
          :aria-label="`Camera ${camera + 1}`"
          :aria-pressed="onAir?.by === 'trackside' && onAir.camera === camera"
          @click="direct({ to: 'trackside', camera })"
        >
          {{ camera + 1 }}
        </button>
      </fieldset>
    </QueryResult>
  </div>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: var(--gap);
}

.keys {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.35rem;
  align-content: start;
}

legend {
  margin-bottom: 0.4rem;
  padding: 0;
}

.follow {
  justify-content: start;
  min-height: 3.25rem;
  padding-inline: 0.6rem;
  letter-spacing: 0;
  text-transform: none;
}

.numbers {
  grid-template-columns: repeat(auto-fill, minmax(2.6rem, 1fr));
}

.numbers .button {
  padding: 0;
}

.plan {
  grid-column: 1 / -1;
}
</style>
