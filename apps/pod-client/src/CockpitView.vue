<!-- The whole cockpit on one monitor: the scene, the canopy, the HUD, and the displays set in the dash. -->
<script setup lang="ts">
import { CockpitCanopy, placeOfMount, useShowing, variablesOf } from '@podbay/render';
import { runFrames, type Devices, type StationPage } from '@podbay/station/browser';
import { computed, shallowRef, useTemplateRef, watch } from 'vue';
import CockpitReadout from './cockpit/CockpitReadout.vue';
import TriggerNotice from './cockpit/TriggerNotice.vue';
import { useLayout } from './cockpit/use-layout';
import { useMouse } from './cockpit/use-mouse';
import CockpitDisplay from './displays/CockpitDisplay.vue';
import { PilotView } from './pilot-view';

const { station, devices, bare } = defineProps<{
  station: StationPage;
  devices: Devices;
  /** Only the scene, as a backdrop. */
  bare: boolean;
}>();
const emit = defineEmits<{ built: []; fault: [message: string | null] }>();

const { feed } = station;
const layout = useLayout(() => feed.value?.mission.seats[feed.value.seat ?? -1]);
const isInside = shallowRef(false);
const section = useTemplateRef<HTMLElement>('section');
const isFlying = computed(() => isInside.value && !devices.isGrounded.value);
const takeMouse = useMouse(computed(() => (isFlying.value ? section.value : null)));
let builtMissionId: number | undefined;

useShowing({
  create: (scene, hud) =>
    new PilotView(scene, hud, { onStrain: (isStrained) => station.reportScreen({ isStrained }) }),
  subject: () => feed.value,
  // A pilot in a fight does not wait for a latecomer's mech to be fetched.
  isUrgent: ({ missionId, world }) => missionId === builtMissionId && Boolean(world.schedule),
  runFrames: (canvas, draw) => runFrames(station, canvas, draw),
  draw(view) {
    view.draw({ bare, layout: layout.value, comfort: devices.settings.value.comfort });
    isInside.value = view.isInside;
  },
  onBuilt() {
    builtMissionId = feed.value?.missionId;
    emit('built');
  },
  onFault: (message) => emit('fault', message),
});
// A pilot keeps the mouse from practice into the launch, and gives it up for any other screen.
watch([() => bare, feed], () => {
  const isLaunched = station.status.value.orders?.assignment?.state === 'running';
  const isUnderWay = isLaunched || station.solo.value || feed.value?.world.schedule;
  if (!bare && feed.value && isUnderWay) return;
  document.exitPointerLock();
  isInside.value = false;
});
</script>

<template>
  <section ref="section" aria-label="Cockpit" :style="variablesOf(layout)" @contextmenu.prevent>
    <canvas ref="scene" class="scene" aria-hidden="true" />
    <div v-show="isInside">
      <CockpitCanopy :layout />
      <div
        v-for="mount in layout.mounts"
        :key="mount.display"
        class="mount"
        :style="placeOfMount(mount, layout)"
      >
        <CockpitDisplay :display="mount.display" :station :devices />
      </div>
      <TriggerNotice :station />
    </div>
    <CockpitReadout v-if="!bare" :station />
    <canvas ref="overlay" class="hud" aria-hidden="true" @click="takeMouse" />
  </section>
</template>

<style scoped>
section,
canvas {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

section {
  isolation: isolate;
}

.hud {
  height: calc(100% - var(--dash) * var(--unit));
  cursor: crosshair;
}

.mount {
  position: absolute;
  z-index: 1;
}
</style>
