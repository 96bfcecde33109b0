<!-- Who flew, where they came and what they scored, large enough to read across a room. -->
<script setup lang="ts">
import type { MechDrawing, PilotSheet, Sheets } from '@podbay/formats';
import { ordinal } from '@podbay/sim';
import { computed } from 'vue';
import { accuracyOf, figure } from './figures';

const { sheets, pilot } = defineProps<{ sheets: Sheets; pilot: PilotSheet; mech?: MechDrawing }>();

const isVoid = computed(() => sheets.voidReason !== null);
const isShared = computed(() => sheets.pilots.filter(({ rank }) => rank === pilot.rank).length > 1);
const figures = computed(() => ({
  Kills: figure(pilot.kills),
  'Mechs lost': figure(pilot.deaths),
  Accuracy: accuracyOf(pilot.weapons),
  'Damage dealt': figure(pilot.damageDealt),
  'Damage taken': figure(pilot.damageTaken),
}));
</script>

<template>
  <div>
    <div class="headline">
      <p class="rank" :class="{ first: pilot.rank === 1 && !isVoid }">
        <svg viewBox="0 0 32 32" aria-hidden="true"><path d="M9 1h14l8 8v14l-8 8H9l-8-8V9z" /></svg>
        <b :class="{ struck: isVoid }">{{ ordinal(pilot.rank) }}</b>
        <span>{{ isShared ? 'equal, of' : 'of' }} {{ sheets.pilots.length }}</span>
      </p>
      <div class="who">
        <h2>
          <span data-fit
            ><bdi>{{ pilot.name }}</bdi></span
          >
        </h2>
        <p class="mech">
          <span data-fit>
            <i :style="{ background: pilot.color }" />
            {{ mech?.title }} · {{ mech?.tons }} tons{{ pilot.bot ? ' · bot' : '' }}
            <template v-for="{ team, score } in sheets.teams" :key="team">
              ·
              <component :is="team === pilot.team ? 'b' : 'span'">
                Team <bdi>{{ team }}</bdi> {{ figure(score) }}
              </component>
            </template>
          </span>
        </p>
      </div>
      <p class="score">
        <b :class="{ struck: isVoid }">{{ figure(pilot.score) }}</b>
        <span>{{ pilot.adjustment ? 'points, as corrected' : 'points' }}</span>
      </p>
    </div>
    <p v-if="isVoid" class="void">
      <b>Void</b>
      <span
        ><bdi>{{ sheets.voidReason }}</bdi></span
      >
    </p>
    <dl>
      <div v-for="(value, label) in figures" :key="label">
        <dt>{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
  </div>
</template>

<style scoped>
.headline {
  display: flex;
  gap: 5mm;
  align-items: center;
  height: 28mm;
  border-top: 0.8mm solid var(--ink);
  font-family: var(--font-display);
}

.rank {
  position: relative;
  isolation: isolate;
  display: grid;
  flex: none;
  place-content: center;
  width: 23mm;
  height: 23mm;
  text-align: center;
}

.rank svg {
  position: absolute;
  inset: 0;
  z-index: -1;
  fill: none;
  stroke: var(--ink);
  stroke-width: 0.8;
}

.first svg {
  fill: var(--wash);
  stroke: var(--lamp);
  stroke-width: 1.4;
}

.rank b {
  font-size: 21pt;
  line-height: 1;
}

.who {
  flex: 1;
  min-width: 0;
}

h2 {
  display: grid;
  align-items: center;
  height: 16mm;
  /* A callsign of stacked marks would otherwise climb over the page. */
  overflow: clip;
  overflow-clip-margin: 3mm;
  font-size: 36pt;
  line-height: 16mm;
}

.mech {
  font-size: 9.5pt;
  font-weight: 500;
}

i {
  display: inline-block;
  width: 5mm;
  height: 2.2mm;
  margin-right: 0.8mm;
  outline: 0.15mm solid var(--ink);
  transform: skewX(-25deg);
}

.score {
  display: grid;
  text-align: right;
}

.score b {
  color: var(--accent);
  font-size: 36pt;
  line-height: 16mm;
}

.score span,
dt {
  color: var(--soft);
  font-family: var(--font-display);
  font-weight: 500;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

.struck {
  text-decoration: line-through var(--loss) 0.7mm;
}

.void {
  display: flex;
  gap: 3mm;
  align-items: center;
  margin-bottom: 1.5mm;
  padding: 0.5mm 3mm;
  border: 0.4mm solid var(--loss);
  color: var(--loss);
}

.void span {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.void b {
  font: 700 12pt var(--font-display);
  letter-spacing: 0.2em;
  text-transform: uppercase;
}

dl {
  display: flex;
  justify-content: space-between;
  padding: 1.2mm 0;
  border-block: 0.2mm solid var(--rule);
}

dl div {
  display: flex;
  flex-direction: row-reverse;
  gap: 1.6mm;
  align-items: baseline;
}

dt {
  font-size: 7pt;
}

dd {
  font: 700 14pt / 1.1 var(--font-display);
}
</style>
