<!-- The one thing that matters most just now: the countdown, a pause, a kill, or who killed the pilot. -->
<script setup lang="ts">
import type { PilotSituation, Situation } from '../situation';

defineProps<{ situation: Situation; pilot: PilotSituation; heldByOperator: boolean }>();
</script>

<template>
  <div class="banner" role="status">
    <template v-if="situation.phase === 'countdown'">
      <span class="eyebrow">{{ situation.elapsedSeconds > 0 ? 'Resuming in' : 'Launch in' }}</span>
      <b class="count">{{ situation.countdownSeconds }}</b>
    </template>
    <template v-else-if="situation.phase === 'paused'">
      <b>Mission paused</b>
      <span v-if="heldByOperator">The operator has paused it. Please stay in your seat.</span>
      <span v-else>The console was interrupted. Your score is safe: waiting for every pod.</span>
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
</template>

<style scoped>
.banner {
  position: absolute;
  top: max(5.2em, var(--message-foot, 0%));
  left: 50%;
  display: grid;
  justify-items: center;
  padding: 0.25em 2em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 78%);
  white-space: nowrap;
  translate: -50%;
}

.banner:empty {
  padding: 0;
}

b {
  font-size: 1.9em;
}

/* The fight goes on behind this one. */
.good {
  color: var(--amber);
  font-size: 1.4em;
}

.bad {
  color: var(--red);
}

.count {
  color: var(--amber);
  font-size: 4em;
  line-height: 1;
}
</style>
