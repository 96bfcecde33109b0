<!-- A pilot's cockpit in a replay: the canopy, the HUD, the displays, and the clock and their score. -->
<script setup lang="ts">
import { formatClock } from '@podbay/formats';
import {
  CockpitCanopy,
  HudPainter,
  isSame,
  placeOfMount,
  variablesOf,
  type CockpitLayout,
  type ReviewOperator,
  type Shown,
} from '@podbay/render';
import { ordinal, Panel, rankingOf, toSeconds, type Seat } from '@podbay/sim';
import { computed, reactive, useTemplateRef } from 'vue';
import ReplayDisplay from './ReplayDisplay.vue';

const { seat, layout } = defineProps<{ seat: Seat; layout: CockpitLayout }>();

const canvas = useTemplateRef<HTMLCanvasElement>('canvas');
const displays = useTemplateRef<InstanceType<typeof ReplayDisplay>[]>('displays');
const hud = computed(() => canvas.value && new HudPainter(canvas.value));
const panel = computed(() => new Panel(seat));
const brow = reactive({ clock: '', score: 0, place: '' });
/** The comm display keeps a log of kills, which must start again when the replay goes back past one. */
const log = reactive({ kills: 0, rewinds: 0 });
let painted: unknown = null;

function paint(shown: Shown, cockpit: NonNullable<ReviewOperator['cockpit']>): void {
  const { world, tick } = shown;
  const ranking = rankingOf(world);
  const kills = ranking.reduce((sum, { deaths }) => sum + deaths, 0);
  Object.assign(log, { kills, rewinds: log.rewinds + Number(kills < log.kills) });
  for (const display of displays.value ?? [])
    display.paint({ ...cockpit.instruments, world, tick, seat });

  const inputs = [tick, seat.index, layout, devicePixelRatio];
  if (isSame(inputs, painted)) return;
  painted = inputs;
  hud.value?.paint(cockpit.sight.hudOver(shown.project));
  const { score = 0, rank = 1 } = ranking.find((row) => row.seat === seat.index) ?? {};
  const clock = formatClock(Math.ceil(toSeconds((world.schedule?.endTick ?? tick) - tick)));
  Object.assign(brow, { clock, score, place: `${ordinal(rank)} of ${ranking.length}` });
}

defineExpose({ paint });
</script>

<template>
  <section class="cockpit" :aria-label="`Cockpit of ${seat.callsign}`" :style="variablesOf(layout)">
    <CockpitCanopy :layout />
    <canvas ref="canvas" aria-hidden="true" />
    <div
      v-for="mount in layout.mounts"
      :key="mount.display === 'comm' ? log.rewinds : mount.display"
      class="mount"
      :style="placeOfMount(mount, layout)"
    >
      <ReplayDisplay ref="displays" :display="mount.display" :panel />
    </div>
    <p class="brow left">
      <b role="timer" aria-label="Time left">{{ brow.clock }}</b>
      <bdi>{{ seat.callsign }}</bdi>
    </p>
    <p class="brow right">
      <b>{{ brow.score }}</b>
      <span>{{ brow.place }}</span>
    </p>
  </section>
</template>

<style scoped>
/* One em is 18 of the layout's units, as in a pod. */
.cockpit {
  position: absolute;
  inset: 0;
  font-family: var(--font-display);
  font-size: calc(18 * var(--unit));
}

canvas {
  position: absolute;
  width: 100%;
  height: calc(100% - var(--dash) * var(--unit));
}

.mount {
  position: absolute;
}

.brow {
  position: absolute;
  top: 0.15em;
  display: grid;
  width: 7.6em;
  line-height: 1;
  text-align: center;
  white-space: nowrap;

  b {
    font-size: 1.6em;
  }

  :not(b) {
    overflow: clip visible;
    min-width: 0;
    color: var(--cyan);
    font-size: 0.9em;
    text-overflow: ellipsis;
  }
}

.left {
  right: calc(50% + 9.8em);
}

.right {
  left: calc(50% + 9.8em);

  b {
    color: var(--amber);
  }
}
</style>
