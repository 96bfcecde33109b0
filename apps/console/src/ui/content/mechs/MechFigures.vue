<!-- A mech's figures and weapons. -->
<script setup lang="ts">
import { DEGREE, type Blueprint, type Weapon } from '@podbay/sim';
import { computed } from 'vue';
import PanelSection from '../../kit/PanelSection.vue';
import FigureList from '../FigureList.vue';

const { blueprint } = defineProps<{ blueprint: Blueprint }>();

const kph = (metresPerSecond: number): string => `${Math.round(3.6 * metresPerSecond)} km/h`;
const tidy = (figure: number): number => Number(figure.toFixed(1));

const figures = computed(() => {
  const { tons, body, drive, twists } = blueprint;
  return {
    Weight: `${tons} t`,
    Height: `${tidy(body.height)} m`,
    Torso: twists ? 'Twists' : 'Fixed',
    'Top speed': kph(drive.topSpeed),
    Reverse: kph(drive.reverseSpeed),
    Turn: `${Math.round(drive.walkTurnRate / DEGREE)}°/s`,
  };
});

function titleOf({ title, facesRear }: Weapon): string {
  return facesRear && !/rear/i.test(title) ? `${title} (rear)` : title;
}
</script>

<template>
  <PanelSection title="Figures">
    <FigureList class="padded" :figures />
    <table v-if="blueprint.weapons.length > 0" class="table small" aria-label="Weapons">
      <thead>
        <tr class="eyebrow">
          <th scope="col">Weapon</th>
          <th scope="col" class="numeric">Damage</th>
          <th scope="col" class="numeric">Every</th>
          <th scope="col" class="numeric">Range</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="weapon in blueprint.weapons" :key="weapon.name">
          <th scope="row" :style="{ '--shot': weapon.color }">{{ titleOf(weapon) }}</th>
          <td class="numeric">{{ tidy(weapon.damage) }}</td>
          <td class="numeric">{{ tidy(weapon.cycleSeconds) }} s</td>
          <td class="numeric">{{ Math.round(weapon.range) }} m</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="padded muted">It has no weapons.</p>
  </PanelSection>
</template>

<style scoped>
dl {
  padding-block: 0.9rem 0.4rem;
}

.table {
  :is(th, td) {
    padding: 0.4rem 0.3rem;
  }

  td {
    white-space: nowrap;
  }

  thead th {
    font-size: 0.68rem;
    letter-spacing: 0.1em;
  }

  tbody th {
    box-shadow: inset 3px 0 var(--shot);
    font-size: 0.9rem;
  }

  tr > :first-child {
    padding-left: var(--gap);
  }

  tr > :last-child {
    padding-right: var(--gap);
  }
}
</style>
