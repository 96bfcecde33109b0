<!-- A pilot's briefing: the mission, their mech and level, how to fly, and the trigger to pull. -->
<script setup lang="ts">
import { LEVELS, type Assignment } from '@podbay/formats';
import { paintsOf } from '@podbay/render/pictures';
import type { Mission, Seat } from '@podbay/sim';
import type { Devices, StationPage } from '@podbay/station/browser';
import { computed, onScopeDispose } from 'vue';
import ControlsGuide from '../ControlsGuide.vue';
import BriefingLayout from './BriefingLayout.vue';
import BriefingPanel from './BriefingPanel.vue';
import LevelList from './LevelList.vue';
import MechCard from './MechCard.vue';
import SeatPrompt from './SeatPrompt.vue';
import ShrinkToFit from './ShrinkToFit.vue';
import { useBoarding } from './use-boarding';
import { useChoice } from './use-choice';
import { useHangar } from './use-hangar';

const { station, devices, assignment, mission, seat, isReady } = defineProps<{
  station: StationPage;
  devices: Devices;
  assignment: Assignment;
  mission: Mission;
  seat: Seat;
  /** The mission's scene is built. */
  isReady: boolean;
}>();

const hangar = useHangar(station, {
  mayChoose: () => assignment.mayChoose,
  isReady: () => isReady,
});
const choosing = useChoice(
  () => ({ vehicle: seat.blueprint.name, experience: seat.experience }),
  (choice) => station.request('POST', 'choice', choice),
);
const boarding = useBoarding(station, () => assignment, choosing);

const offered = computed(() => (assignment.mayChoose ? hangar.mechs.value : []));
/** The seat as it would be with what the pilot is looking at. */
const shown = computed((): Seat => {
  const { vehicle, experience } = choosing.shown.value;
  const blueprint = hangar.mechs.value.find(({ name }) => name === vehicle) ?? seat.blueprint;
  return { ...seat, blueprint, experience };
});
const paints = computed(() => paintsOf(mission, seat));

function stepMech(by: number): void {
  const names = offered.value.map(({ name }) => name);
  const vehicle = names.at((names.indexOf(shown.value.blueprint.name) + by) % names.length);
  if (vehicle) choosing.browse({ vehicle });
}

/** Levels do not wrap, or a novice who nudged the stick would be an expert. */
function stepLevel(by: number): void {
  const experience = LEVELS[LEVELS.indexOf(shown.value.experience) + by];
  if (experience && assignment.mayChoose) choosing.browse({ experience });
}

onScopeDispose(devices.onTrigger(() => void boarding.pull()));
onScopeDispose(
  devices.onMenu((move) => {
    if (move === 'left' || move === 'right') stepMech(move === 'left' ? -1 : 1);
    else stepLevel(move === 'up' ? -1 : 1);
  }),
);
</script>

<template>
  <BriefingLayout :mission :seat>
    <BriefingPanel>
      <h2 v-if="assignment.mayChoose" class="eyebrow">Pick a mech <span>left, right</span></h2>
      <h2 v-else class="eyebrow">Your mech</h2>
      <MechCard :mech="shown.blueprint" :offered :paints @step="stepMech" />
      <h2 v-if="assignment.mayChoose" class="eyebrow">Pick a level <span>up, down</span></h2>
      <h2 v-else class="eyebrow">Your level</h2>
      <LevelList
        :level="shown.experience"
        :may-choose="assignment.mayChoose"
        @pick="choosing.browse({ experience: $event })"
      />
    </BriefingPanel>
    <BriefingPanel>
      <h2 class="eyebrow">Controls</h2>
      <ShrinkToFit><ControlsGuide class="guide" :devices :seat="shown" /></ShrinkToFit>
    </BriefingPanel>
    <template #prompt>
      <SeatPrompt
        :step="boarding.step.value"
        :is-first-flight="assignment.isFirstFlight"
        :trigger="devices.labelsOf('trigger1')[0]"
        :fault="boarding.fault.value ?? choosing.refusal.value ?? hangar.fault.value"
        @pull="boarding.pull"
      />
    </template>
  </BriefingLayout>
</template>

<style scoped>
h2 span {
  margin-left: 0.4em;
  color: var(--cyan);
  letter-spacing: normal;
  text-transform: none;
}

.guide {
  width: 100%;
  font-size: 0.85em;
}
</style>
