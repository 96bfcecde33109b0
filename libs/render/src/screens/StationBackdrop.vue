<!-- A station's full-screen card: its name along the top, and whatever it has to say in the middle. -->
<script setup lang="ts">
import type { StationIdentity } from '@podbay/formats';
import { ownName } from './own-name';
import PodbayLogo from './PodbayLogo.vue';

defineProps<{
  station?: StationIdentity | undefined;
  /** Lets the picture behind it show through. */
  sheer?: boolean;
}>();
</script>

<template>
  <section class="backdrop" :class="{ sheer }">
    <header>
      <PodbayLogo />
      <p v-if="station" class="eyebrow">
        <template v-if="ownName(station.venueName)"
          ><bdi>{{ station.venueName }}</bdi> ·
        </template>
        <bdi>{{ station.bayName }}</bdi> ·
        <bdi class="name">{{ station.name }}</bdi>
      </p>
    </header>
    <div class="middle"><slot /></div>
    <footer><slot name="footer" /></footer>
  </section>
</template>

<style scoped>
.backdrop {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 0.8em;
  padding: 1.4em 2em;
  overflow: hidden;
  background:
    radial-gradient(70% 55% at 50% 105%, rgb(255 178 56 / 16%), transparent),
    radial-gradient(90% 70% at 50% -10%, rgb(95 220 240 / 11%), transparent),
    linear-gradient(rgb(255 255 255 / 2.5%) 1px, transparent 0) center / 3em 3em,
    linear-gradient(90deg, rgb(255 255 255 / 2.5%) 1px, transparent 0) center / 3em 3em,
    var(--void);
}

.sheer {
  background: linear-gradient(rgb(8 12 17 / 90%), rgb(8 12 17 / 72%) 40%, rgb(8 12 17 / 90%));
}

header {
  display: flex;
  gap: 1em;
  align-items: center;
  justify-content: space-between;
}

.name {
  color: var(--text);
}

.middle {
  display: grid;
  gap: 0.8em;
  place-content: safe center;
  justify-items: center;
  overflow-y: auto;
  text-align: center;
}

footer {
  min-height: 1.45em;
  color: var(--muted);
  text-align: center;
}
</style>
