<!-- The pilot's mech: its picture, its character and its weapons, with a way to the others. -->
<script setup lang="ts">
import type { MechSubject } from '@podbay/render/pictures';
import type { Blueprint } from '@podbay/sim';
import { computed } from 'vue';
import MechPicture from './MechPicture.vue';

const { mech, offered } = defineProps<{
  mech: Blueprint;
  /** Empty when the pilot has no choice. */
  offered: readonly Blueprint[];
  paints: Omit<MechSubject, 'vehicle'>;
}>();
defineEmits<{ step: [by: 1 | -1] }>();

const FAMILY_NAMES: Record<Blueprint['weapons'][number]['family'], string> = {
  gauss: 'Gauss rifle',
  cannon: 'cannon',
  ppc: 'PPC',
  laser: 'laser',
  missile: 'missile rack',
};

/** Those on offer are drawn ahead of time, so that browsing never waits. */
const sitters = computed(() => new Set([mech, ...offered].map(({ name }) => name)));
const topSpeedKph = computed(() => Math.round(3.6 * mech.drive.topSpeed));
const weapons = computed(() =>
  Object.entries(FAMILY_NAMES).flatMap(([family, name]) => {
    const count = mech.weapons.filter((weapon) => weapon.family === family).length;
    return count === 0 ? [] : `${count} ${name}${count > 1 ? 's' : ''}`;
  }),
);
</script>

<template>
  <div class="mech">
    <div class="stand">
      <MechPicture
        v-for="vehicle in sitters"
        :key="vehicle"
        :subject="{ vehicle, ...paints }"
        :is-shown="vehicle === mech.name"
      />
    </div>
    <div class="facts">
      <h3 aria-live="polite">{{ mech.title }}</h3>
      <p class="figures">{{ mech.tons }} tons · {{ topSpeedKph }} km/h</p>
      <ul aria-label="Weapons">
        <li v-for="weapon in weapons" :key="weapon">{{ weapon }}</li>
      </ul>
    </div>
    <p class="character">{{ mech.description }}</p>
    <!-- A click leaves the focus alone, or the next Space would press the button again. -->
    <div v-if="offered.length > 1" class="others" @mousedown.prevent>
      <button type="button" aria-label="Previous mech" @click="$emit('step', -1)">◀</button>
      <i v-for="{ name } in offered" :key="name" :class="{ lit: name === mech.name }" />
      <button type="button" aria-label="Next mech" @click="$emit('step', 1)">▶</button>
    </div>
  </div>
</template>

<style scoped>
.mech {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) auto / 1fr 1fr;
  gap: 0.3em 0.8em;
  min-height: 0;
}

.stand {
  position: relative;
  background:
    radial-gradient(42% 7% at 50% 92%, rgb(0 0 0 / 60%), transparent),
    radial-gradient(closest-side, color-mix(in srgb, var(--paint) 22%, #56677a), transparent);
}

.facts {
  align-self: center;
}

h3 {
  font-size: 1.7em;
}

.figures,
ul,
.character {
  font-size: 0.85em;
  line-height: 1.3;
}

.figures {
  color: var(--muted);
}

ul {
  display: flex;
  flex-wrap: wrap;
  column-gap: 1em;
  margin: 0.4em 0 0;
  padding: 0;
  color: var(--amber);
  list-style: none;
}

/* Every mech's takes the same room, so that nothing moves while the pilot browses. */
.character {
  grid-column: 1 / -1;
  min-height: 3lh;
  font-variant-numeric: normal;
}

.others {
  position: absolute;
  right: 0;
  bottom: calc(100% + 0.1em);
  display: flex;
  gap: 0.25em;
  align-items: center;
}

i {
  width: 0.45em;
  height: 0.45em;
  border-radius: 50%;
  background: var(--line);
}

.lit {
  background: var(--cyan);
}

button {
  padding: 0.05em 0.7em;
  border: 1px solid var(--cyan);
  background: var(--raised);
  color: var(--cyan);
  cursor: pointer;
}
</style>
