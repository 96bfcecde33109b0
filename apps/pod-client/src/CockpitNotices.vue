<!-- The words over the cockpit: clock and score, the countdown, kills, death, and the controls. -->
<script setup lang="ts">
import { variablesOf } from '@podbay/render';
import { formatClock, MAX_LENGTH_SECONDS } from '@podbay/formats';
import { HANDLING, ordinal, type Seat } from '@podbay/sim';
import type { Devices } from '@podbay/station/browser';
import { computed, shallowRef, watch } from 'vue';
import { addedTime, type AddedTime } from './added-time';
import CockpitBanner from './cockpit/CockpitBanner.vue';
import CockpitGuide from './cockpit/CockpitGuide.vue';
import { useLayout } from './cockpit/use-layout';
import SideStandings from './SideStandings.vue';
import type { PilotSituation, Situation } from './situation';
import TechMessages from './TechMessages.vue';
import TrainingPrompt from './TrainingPrompt.vue';

const { situation, seat, pilots } = defineProps<{
  situation: Situation;
  pilot: PilotSituation;
  seat: Seat;
  pilots: number;
  devices: Devices;
  heldByOperator: boolean;
}>();

/** After this long the controls are put away, for as long as the mouse or a stick is aiming. */
const LEARNING_SECONDS = 20;
const LAST_SECONDS = 30;

const layout = useLayout(() => seat);
const variables = computed(() => variablesOf(layout.value));
/** Practice lasts until the launch, so its clock would mean nothing. */
const isEndless = computed(() => pilots === 1 && situation.lengthSeconds >= MAX_LENGTH_SECONDS);

const added = shallowRef<AddedTime | null>(null);
watch(
  () => situation,
  (now, before) => (added.value = addedTime(added.value, before, now)),
);
</script>

<template>
  <div class="notices" :style="variables">
    <p class="brow left">
      <b v-if="isEndless">--:--</b>
      <b
        v-else
        role="timer"
        aria-label="Time left"
        :class="{ late: situation.remainingSeconds <= LAST_SECONDS }"
      >
        {{ formatClock(situation.remainingSeconds) }}
      </b>
      <bdi class="eyebrow">{{ seat.callsign }}</bdi>
    </p>
    <p v-if="added" class="added" role="status">+{{ formatClock(added.seconds) }} added</p>
    <p class="brow right">
      <output aria-label="Score">{{ pilot.score }}</output>
      <span class="eyebrow">{{
        pilots > 1 ? `${ordinal(pilot.rank)} of ${pilots}` : 'Score'
      }}</span>
    </p>
    <SideStandings :contest="situation.contest" :lives="pilot.lives" :team="seat.team" />
    <TechMessages :messages="pilot.messages" />
    <CockpitGuide
      v-if="!pilot.death"
      :devices
      :seat
      :is-learnt="situation.elapsedSeconds > LEARNING_SECONDS"
    />

    <TrainingPrompt
      v-if="situation.lesson && !pilot.death"
      :lesson="situation.lesson"
      :devices
      :is-raised="HANDLING[seat.experience].stickTwists"
    />
    <CockpitBanner :situation :pilot :held-by-operator />
  </div>
</template>

<style scoped>
/* One em is 18 of the layout's units, so the words stay in register with the canopy and the HUD. */
.notices {
  position: absolute;
  inset: 0;
  font-family: var(--font-display);
  font-size: calc(18 * var(--unit));
  pointer-events: none;
  user-select: none;
}

/* These flank the compass. */
.brow {
  position: absolute;
  top: 0.15em;
  display: grid;
  justify-items: center;
  width: 7.6em;
  line-height: 1;
  white-space: nowrap;
  text-shadow: 0 0 0.3em var(--void);
}

.left {
  right: calc(50% + 9.8em);
}

.right {
  left: calc(50% + 9.8em);
}

.brow bdi {
  max-width: 100%;
  overflow: clip visible;
  letter-spacing: normal;
  text-overflow: ellipsis;
  text-transform: none;
}

.brow b,
.brow output {
  font-size: 1.6em;
  font-weight: 700;
}

.brow output {
  color: var(--amber);
}

.late {
  color: var(--red);
}

.added {
  position: absolute;
  top: 3.2em;
  right: calc(50% + 8.5em);
  padding: 0 0.8em;
  clip-path: var(--plate);
  background: var(--green);
  color: var(--void);
  font-size: 1.15em;
  font-weight: 700;
}
</style>
