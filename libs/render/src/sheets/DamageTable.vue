<!-- The standings, and who damaged whom: each row is an attacker, and each column a victim. -->
<script setup lang="ts">
import type { PilotSheet } from '@podbay/formats';
import { computed } from 'vue';
import { damageBetween, MAX_FIGURED, rowsOf, squaresOf } from './damage-table';
import { figure } from './figures';

const { pilots, pilot } = defineProps<{ pilots: PilotSheet[]; pilot: PilotSheet }>();

const ROOM_MILLIMETRES = 83;
const MAX_ROW_MILLIMETRES = 5.6;

const rows = computed(() => rowsOf(pilots, pilot));
const isFigured = computed(() => rows.value.length <= MAX_FIGURED);
const heaviest = computed(() => Math.max(1, ...pilots.flatMap(({ damageTo }) => damageTo)));
const rowHeight = computed(() => {
  const room = isFigured.value ? ROOM_MILLIMETRES * 0.6 : ROOM_MILLIMETRES;
  return `${Math.min(isFigured.value ? MAX_ROW_MILLIMETRES : 3.8, room / rows.value.length)}mm`;
});

function shown(attacker: PilotSheet, victim: PilotSheet): string {
  const damage = damageBetween(attacker, victim);
  return damage > 0 ? figure(Math.max(1, damage)) : attacker === victim ? '' : '0';
}

function shadeOf(attacker: PilotSheet, victim: PilotSheet): string {
  const percent = Math.round((55 * damageBetween(attacker, victim)) / heaviest.value);
  const ink = attacker === pilot || victim === pilot ? 'var(--lamp)' : '#aab2bb';
  return `color-mix(in srgb, ${ink} ${percent}%, white)`;
}
</script>

<template>
  <div :class="isFigured ? 'figured' : 'squared'" :style="{ '--row': rowHeight }">
    <h3>
      Who damaged whom
      <small v-if="isFigured">damage by each row to each column, with kills in red</small>
      <small v-else>by each row to each column; a bigger square is more damage</small>
    </h3>
    <div class="grid">
      <table aria-label="Who damaged whom">
        <thead>
          <tr>
            <th scope="col" class="rank"><span class="visually-hidden">Rank</span></th>
            <th scope="col" class="name start">Pilot</th>
            <th scope="col" class="score">Score</th>
            <template v-if="isFigured">
              <th v-for="victim in rows" :key="victim.seat" scope="col" class="victim">
                <span class="slant" :class="{ own: victim === pilot }">
                  <bdi>{{ victim.name }}</bdi>
                </span>
              </th>
            </template>
            <template v-else>
              <th scope="col" class="duel">By you</th>
              <th scope="col" class="duel">To you</th>
            </template>
          </tr>
        </thead>
        <tbody>
          <tr v-for="row in rows" :key="row.seat" :class="{ own: row === pilot }">
            <td class="rank">{{ row.rank }}</td>
            <th scope="row" class="name start" :style="{ '--paint': row.color }">
              <span data-fit
                ><bdi>{{ row.name }}</bdi></span
              >
            </th>
            <td class="score">{{ figure(row.score) }}</td>
            <template v-if="isFigured">
              <td
                v-for="victim in rows"
                :key="victim.seat"
                class="cell"
                :style="{ backgroundColor: shadeOf(row, victim) }"
              >
                {{ shown(row, victim)
                }}<sup v-if="row.killsOf[victim.seat]">{{ row.killsOf[victim.seat] }}</sup>
              </td>
            </template>
            <template v-else>
              <td>{{ shown(pilot, row) }}</td>
              <td>{{ shown(row, pilot) }}</td>
            </template>
          </tr>
        </tbody>
      </table>
      <div v-if="!isFigured" class="squares" aria-hidden="true">
        <p>
          <span v-for="{ seat, rank } in rows" :key="seat">{{ rank }}</span>
        </p>
        <svg :viewBox="`0 0 ${rows.length} ${rows.length}`" preserveAspectRatio="none">
          <rect :y="rows.indexOf(pilot)" :width="rows.length" height="1" />
          <rect :x="rows.indexOf(pilot)" width="1" :height="rows.length" />
          <path :d="squaresOf(rows, heaviest)" />
        </svg>
      </div>
    </div>
  </div>
</template>

<style scoped>
.grid {
  display: flex;
  gap: 1.5mm;
}

tbody tr {
  height: var(--row);
  line-height: calc(var(--row) - 0.3mm);
}

.own {
  color: var(--ink);
  font-weight: 700;
}

tr.own {
  background: var(--wash);
}

.rank {
  width: 4.5mm;
}

.grid .rank {
  padding-right: 1mm;
}

.name {
  width: 29mm;
}

.grid .name {
  padding-left: 2mm;
  background: linear-gradient(var(--paint, white) 0 0) left / 0.9mm 70% no-repeat;
}

.score {
  width: 12mm;
}

.figured {
  font-size: 7pt;

  thead tr {
    height: 12mm;
    vertical-align: bottom;
  }

  .score {
    padding-right: 2mm;
  }

  .victim {
    position: relative;
  }

  .slant {
    position: absolute;
    bottom: 0.2mm;
    left: 30%;
    width: 13mm;
    overflow-x: clip;
    text-align: left;
    text-overflow: ellipsis;
    rotate: -58deg;
    transform-origin: 1mm 50%;
  }

  .cell {
    border: 0.15mm solid var(--rule);
    text-align: center;
  }

  sup {
    margin-left: 0.4mm;
    color: var(--loss);
    font-size: 5pt;
    font-weight: 700;
    line-height: 0;
  }
}

.squared {
  font-size: 6pt;

  table {
    flex: none;
    width: 65mm;
  }

  thead tr,
  p {
    height: 3.5mm;
  }

  .name {
    width: auto;
  }

  .score,
  .duel {
    width: 8.5mm;
  }
}

.squares {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;

  p {
    display: flex;
    align-items: center;
    color: var(--soft);
    font-size: 4pt;
    letter-spacing: -0.06em;
    text-align: center;
  }

  span {
    flex: 1 1 0;
    min-width: 0;
  }

  svg {
    flex: 1 1 0;
    min-height: 0;
    width: 100%;
    outline: 0.15mm solid var(--rule);
    fill: #3c4650;
  }

  rect {
    fill: #fde3b4;
  }
}
</style>
