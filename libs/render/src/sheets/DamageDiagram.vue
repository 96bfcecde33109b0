<!-- The pilot's mech from in front, with each zone shaded by the damage that it took. -->
<script setup lang="ts">
import { itemAt, type MechDrawing, type PilotSheet } from '@podbay/formats';
import { computed } from 'vue';
import { figure } from './figures';

const { mech, zones } = defineProps<{ mech: MechDrawing; zones: PilotSheet['zones'] }>();

/** The picture's own units, which are near to millimetres on the page. X is 0 at its middle. */
const FRAME = { width: 72, height: 68, mechWidth: 47, mechHeight: 66 };
const LABEL = { height: 9, width: 11 };
/** From unharmed to the worst hit. */
const SHADES = ['#ffffff', '#fef3dc', '#fde0ad', '#fbc27a', '#f59a5b'];

const scale = computed(() =>
  Math.min(FRAME.mechWidth / mech.width, FRAME.mechHeight / mech.height),
);
const top = computed(() => (FRAME.height - mech.height * scale.value) / 2);
const shades = computed(() => {
  const worst = Math.max(1, ...zones.map(({ damage }) => damage));
  return zones.map(({ damage }) => SHADES[Math.ceil((damage / worst) * (SHADES.length - 1))]);
});

/** A zone is labelled on its own side, and those in the middle take the sides by turns. */
const labels = computed(() => {
  let turn = 1;
  const placed = mech.zones
    .map(({ title, x, y }, zone) => ({
      ...itemAt(zones, zone),
      title,
      x: x * scale.value,
      y: top.value + y * scale.value,
    }))
    .sort((a, b) => a.y - b.y)
    .map((label) => ({ ...label, side: Math.sign(Math.round(label.x)) || (turn *= -1) }));
  return [-1, 1].flatMap((side) => {
    const column = placed
      .filter((label) => label.side === side)
      .sort((a, b) => reachOf(a) - reachOf(b));
    const pitch = FRAME.height / column.length;
    const size = Math.min(1, pitch / LABEL.height);
    return column.map((label, row) => {
      const edge = (side * FRAME.width) / 2;
      const baseline = pitch * row + 3.5 * size + (row * Math.max(0, pitch - 12)) / column.length;
      const leader = `M${edge} ${baseline}h${-side * LABEL.width * size}L${label.x} ${label.y}`;
      return { ...label, leader, transform: `translate(${edge} ${baseline}) scale(${size})` };
    });
  });
});

/** An order that keeps the leaders from crossing. */
function reachOf({ x, y }: { x: number; y: number }): number {
  return y + Math.abs(x) / 2;
}

const description = computed(() =>
  labels.value.map(({ title, damage }) => `${title} ${figure(damage)}`).join(', '),
);
</script>

<template>
  <div class="diagram">
    <h3>Where you were hit <small>damage, over all your mechs</small></h3>
    <div class="frame">
      <svg
        :viewBox="`${-FRAME.width / 2} 0 ${FRAME.width} ${FRAME.height}`"
        role="img"
        :aria-label="`Damage to your ${mech.title}: ${description}`"
      >
        <g
          :transform="`translate(0 ${top}) scale(${scale})`"
          :stroke-width="0.16 / scale"
          class="mech"
        >
          <polygon
            v-for="({ zone, points }, index) in mech.plates"
            :key="index"
            :points
            :fill="shades[zone ?? -1] ?? SHADES[0]"
          />
        </g>
        <g v-for="(label, index) in labels" :key="index">
          <path :d="label.leader" class="leader" />
          <circle :cx="label.x" :cy="label.y" r="0.7" />
          <g :transform="label.transform" :text-anchor="label.side < 0 ? 'start' : 'end'">
            <text y="-0.9" class="title">{{ label.title }}</text>
            <text y="3.7" class="damage">{{ figure(label.damage) }}</text>
            <text v-if="label.timesDestroyed > 0" y="6.3" class="lost">
              lost × {{ label.timesDestroyed }}
            </text>
          </g>
        </g>
      </svg>
    </div>
  </div>
</template>

<style scoped>
.diagram {
  display: flex;
  flex-direction: column;
}

.frame {
  position: relative;
  flex: 1 0 50mm;
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
  fill: var(--ink);
}

.mech {
  stroke: var(--ink);
  stroke-linejoin: round;
}

.leader {
  fill: none;
  stroke: var(--soft);
  stroke-width: 0.15;
}

circle {
  stroke: white;
  stroke-width: 0.3;
}

.title {
  font-size: 2.5px;
}

.damage {
  font: 700 3.8px var(--font-display);
}

.lost {
  fill: var(--loss);
  font-size: 2.2px;
}
</style>
