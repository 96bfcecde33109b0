<!-- The words over the cockpit: clock and score, the countdown, kills, death, and the controls. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import type { Devices } from '@podbay/station/browser';
import { shallowRef, watch } from 'vue';
import { addedTime, type AddedTime } from './added-time';
import ControlsGuide from './ControlsGuide.vue';
import SideStandings from './SideStandings.vue';
import { ordinal, type PilotSituation, type Situation } from './situation';
import TechMessages from './TechMessages.vue';
import TrainingPrompt from './TrainingPrompt.vue';

const { situation } = defineProps<{
  situation: Situation;
  pilot: PilotSituation;
  seat: Seat;
  pilots: number;
  devices: Devices;
  heldByOperator: boolean;
}>();

/** After this long the controls are faint, but still there to be read. */
const LEARNING_SECONDS = 20;
const LAST_SECONDS = 30;

const added = shallowRef<AddedTime | null>(null);
watch(
  () => situation,
  (now, before) => (added.value = addedTime(added.value, before, now)),
);
</script>

<template>
  <div class="notices">
    <p class="corner left">
      <b
        role="timer"
        aria-label="Time left"
        :class="{ late: situation.remainingSeconds <= LAST_SECONDS }"
      >
        {{ formatClock(situation.remainingSeconds) }}
      </b>
      <bdi class="eyebrow">{{ seat.callsign }}</bdi>
    </p>
    <p v-if="added" class="added" role="status">+{{ formatClock(added.seconds) }} added</p>
    <p class="corner right">
      <span class="eyebrow">{{ ordinal(pilot.rank) }} of {{ pilots }}</span>
      <output aria-label="Score">{{ pilot.score }}</output>
    </p>
    <p class="visually-hidden">
      <output aria-label="Speed" aria-live="off">{{ pilot.speed }}</output>
      <output aria-label="Range" aria-live="off">{{ pilot.range }}</output>
      <output
        v-if="pilot.objectiveDegrees !== null"
        aria-label="Objective bearing"
        aria-live="off"
        >{{ pilot.objectiveDegrees }}</output
      >
      <output aria-label="Ammunition" aria-live="off">{{ pilot.ammunition }}</output>
      <output aria-label="Heat" aria-live="off">{{ pilot.kelvins }}</output>
      <output aria-label="Coolant" aria-live="off">{{ pilot.coolantPercent }}</output>
    </p>
    <SideStandings :contest="situation.contest" :lives="pilot.lives" :team="seat.team" />
    <TrainingPrompt
      v-if="situation.lesson && !pilot.death"
      :lesson="situation.lesson"
      :has-gamepad="devices.hasGamepad.value"
    />
    <TechMessages :messages="pilot.messages" />

    <aside v-if="!pilot.death" :class="{ learnt: situation.elapsedSeconds > LEARNING_SECONDS }">
      <ControlsGuide
        :seat
        :keyboard="!devices.hasGamepad.value"
        :gamepad="devices.hasGamepad.value"
        brief
      />
      <p v-if="!devices.hasMouse.value && !devices.hasGamepad.value">Click to aim with the mouse</p>
    </aside>

    <div class="banner" role="status">
      <template v-if="situation.phase === 'countdown'">
        <span class="eyebrow">{{
          situation.elapsedSeconds > 0 ? 'Resuming in' : 'Launch in'
        }}</span>
        <b class="count">{{ situation.countdownSeconds }}</b>
      </template>
      <template v-else-if="situation.phase === 'paused'">
        <b>Mission paused</b>
        <span v-if="heldByOperator">The operator has paused it. Please stay in your seat.</span>
        <span v-else>Waiting for every pod to be ready.</span>
      </template>
      <b v-else-if="situation.phase === 'ending'">Mission over</b>
      <template v-else-if="pilot.death && pilot.isDroppingIn">
        <span class="eyebrow">Dropping in</span>
        <b class="count">{{ pilot.death.returnSeconds }}</b>
      </template>
      <template v-else-if="pilot.death">
        <b v-if="pilot.death.killer" class="bad">
          Destroyed by <bdi>{{ pilot.death.killer }}</bdi>
        </b>
        <b v-else class="bad">Mech lost</b>
        <span>A new mech in {{ pilot.death.returnSeconds }}</span>
      </template>
      <b v-else-if="pilot.isEjecting" class="bad">Keep holding to eject</b>
      <b v-else-if="pilot.victims.length > 0" class="good">
        You destroyed <bdi>{{ pilot.victims.join(' and ') }}</bdi>
      </b>
      <span v-else-if="pilot.isProtected">Shielded</span>
    </div>
  </div>
</template>

<style scoped>
/* One em is 18 of the units that the instruments are painted in, so the two stay in register. */
.notices {
  position: absolute;
  inset: 0;
  font-family: var(--font-display);
  font-size: min(2.5vh, 1.40625vw);
  pointer-events: none;
  user-select: none;
}

.corner {
  position: absolute;
  top: 0;
  display: flex;
  gap: 0.7em;
  align-items: baseline;
  width: 12.6em;
  padding-top: 0.3em;
  white-space: nowrap;
  text-shadow: 0 0 0.3em var(--void);
}

.left {
  left: 1.1em;
}

.right {
  right: 1.1em;
  justify-content: end;
}

.corner bdi {
  overflow: hidden;
  letter-spacing: normal;
  text-overflow: ellipsis;
  text-transform: none;
}

.corner b,
.corner output {
  font-size: 1.8em;
  font-weight: 700;
}

.corner output,
.good,
.count {
  color: var(--amber);
}

.late,
.bad {
  color: var(--red);
}

.added {
  position: absolute;
  top: 2.5em;
  left: 1em;
  padding: 0 0.8em;
  clip-path: var(--plate);
  background: var(--green);
  color: var(--void);
  font-size: 1.15em;
  font-weight: 700;
}

aside {
  position: absolute;
  top: 6.2em;
  left: 2em;
  padding: 0.6em 1em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 72%);
  font-family: var(--font-body);
  font-size: 0.72em;
}

aside p {
  margin-top: 0.3em;
  color: var(--cyan);
}

.learnt {
  opacity: 0.45;
}

.banner {
  position: absolute;
  top: max(17%, var(--message-foot, 0%));
  left: 50%;
  display: grid;
  justify-items: center;
  padding: 0.5em 2.2em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 74%);
  white-space: nowrap;
  translate: -50%;
}

.banner:empty {
  padding: 0;
}

.banner b {
  font-size: 1.9em;
}

.banner .count {
  font-size: 5em;
  line-height: 1;
}
</style>
