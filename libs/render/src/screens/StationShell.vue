<!-- What every station shows until it is paired, and over its own screens when its link is down. -->
<script setup lang="ts">
import type { StationStatus } from '@podbay/formats';
import { computed, watchEffect } from 'vue';
import StationBackdrop from './StationBackdrop.vue';
import StationMessage from './StationMessage.vue';
import StationName from './StationName.vue';

const { status } = defineProps<{ status: StationStatus }>();

/** A kiosk hands the page its secret at every load, so only the kiosk can change it for good. */
const isInKiosk = 'podbayKiosk' in globalThis;

const isFlying = computed(() => {
  const assignment = status.orders?.assignment;
  return assignment?.state === 'running' && assignment.seats.length > 0;
});

/** A review station shows missions of its own choosing, and a pod's results say it themselves. */
const showsVoidResults = computed(
  () => status.orders?.assignment?.isVoid && status.orders.station.role === 'camera',
);

watchEffect(() => (document.title = `${status.orders?.station.name ?? 'Station'} · Podbay`));

function reload(): void {
  location.reload();
}

function becomeNewStation(): void {
  location.replace(`${location.pathname}?slot=${Date.now().toString(36)}`);
}
</script>

<template>
  <main class="station" :class="{ addressed: status.message }">
    <StationBackdrop v-if="status.dismissal === 'replaced'">
      <h1>This station is open in another window</h1>
      <p class="choices">
        <button type="button" @click="reload">Use it here</button>
        <button v-if="!isInKiosk" type="button" @click="becomeNewStation">
          Make this a new station
        </button>
      </p>
      <p v-if="isInKiosk">
        If this PC is a copy of another, choose <b>Make this a new station</b> in the staff menu.
      </p>
    </StationBackdrop>
    <StationBackdrop v-else-if="status.isUpdateDue" :station="status.orders?.station">
      <h1>Updating this station</h1>
      <p role="status">It reloads by itself. If this notice stays, restart the console.</p>
      <p class="choices"><button type="button" @click="reload">Reload now</button></p>
    </StationBackdrop>
    <StationBackdrop v-else-if="status.pairingCode && status.online">
      <p class="eyebrow">New station</p>
      <output class="code" aria-label="Pairing code">{{ status.pairingCode }}</output>
      <p>On the console, open <b>Stations</b> and accept this code.</p>
    </StationBackdrop>
    <StationBackdrop v-else-if="!status.orders">
      <p class="eyebrow" role="status">Calling the console…</p>
    </StationBackdrop>
    <template v-else>
      <slot :orders="status.orders" />
      <StationBackdrop
        v-if="status.orders.station.outOfService"
        :station="status.orders.station"
        class="closed"
      >
        <h1>Out of service</h1>
        <p>
          <bdi>{{ status.orders.station.outOfService }}</bdi>
        </p>
      </StationBackdrop>
      <StationMessage v-if="status.message" :key="status.message" :text="status.message" />
      <StationName v-if="status.isIdentifying" :station="status.orders.station" :aside="isFlying" />
      <p v-if="!status.online && !status.dismissal" class="alarm" role="alert">
        Link to the console lost. Calling again…
        <template v-if="isFlying"><br />Your mech is held, and your score is safe.</template>
      </p>
      <p v-else-if="status.fault" class="alarm" role="alert">
        This station could not load its egg: {{ status.fault }}
      </p>
      <p v-else-if="showsVoidResults" class="void" role="status">Void: these scores do not count</p>
    </template>
  </main>
</template>

<style scoped>
/* Everything on a station is sized in ems, and so scales with its screen. */
.station {
  position: fixed;
  inset: 0;
  overflow: hidden;
  font-size: max(9px, min(2.5vh, 1.45vw));
}

/* How far down the longest message comes, for whatever has to keep clear of it. */
.addressed {
  --message-foot: 9.6em;
}

.closed {
  z-index: 8;
}

.closed h1 {
  padding: 0.5em 1em;
  border-block: 0.3em solid;
  border-image: repeating-linear-gradient(-45deg, var(--amber) 0 0.4em, var(--void) 0 0.8em) 20;
  font-size: 4em;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.closed p {
  max-width: 30em;
  color: var(--muted);
  font-size: 1.4em;
  overflow-wrap: anywhere;
}

.code {
  --cut: 0.18em;
  padding: 0.05em 0.3em 0.05em 0.45em;
  clip-path: var(--plate);
  background: var(--raised);
  color: var(--amber);
  font-family: var(--font-mono);
  font-size: 7em;
  font-weight: 700;
  letter-spacing: 0.15em;
}

.choices {
  display: flex;
  gap: 0.8em;
}

button {
  padding: 0.6em 1.2em;
  border: 1px solid var(--line);
  background: var(--raised);
  cursor: pointer;
}

.alarm,
.void {
  position: absolute;
  inset: 5.5em 0 auto;
  z-index: 10;
  width: fit-content;
  max-width: 90%;
  margin: auto;
  padding: 0.5em 1.4em;
  clip-path: var(--plate);
  background: var(--red);
  color: var(--void);
  font-family: var(--font-display);
  font-weight: 700;
  text-align: center;
}

.void {
  top: 1.1em;
  z-index: 7;
  background: var(--amber);
}
</style>
