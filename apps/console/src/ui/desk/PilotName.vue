<!-- A pilot in a list: their paint, their callsign, where they sit, and any device lost there. -->
<script setup lang="ts">
import { Unplug } from '@lucide/vue';
import { computed } from 'vue';
import { unpluggedNote } from '../stations/health';
import { placeOf, type PilotHost } from './hosts';

const { pilot } = defineProps<{ pilot: PilotHost }>();

const unplugged = computed(() => unpluggedNote(pilot.health));
</script>

<template>
  <span class="pilot">
    <span class="paint" :style="{ background: pilot.color ?? undefined }" />
    <span class="words">
      <bdi class="callsign" :class="{ muted: pilot.removed }" :title="pilot.callsign">
        {{ pilot.callsign }}
      </bdi>
      <bdi :class="['place', unplugged ? 'unplugged' : 'muted']" :title="unplugged">
        {{ placeOf(pilot) }}
        <template v-if="unplugged"
          ><Unplug /><span class="visually-hidden">{{ unplugged }}</span></template
        >
      </bdi>
    </span>
  </span>
</template>

<style scoped>
.pilot {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  min-width: 0;
}

.paint {
  flex: none;
  width: 0.35rem;
  height: 1.7rem;
  margin-left: 0.25rem;
  transform: skewX(-14deg);
}

.words {
  display: grid;
  grid-template-columns: minmax(0, auto);
  justify-items: start;
  min-width: 0;
  line-height: 1.15;
}

bdi {
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.callsign {
  font-family: var(--font-display);
  font-size: 1.02rem;
  font-weight: 700;
}

.place.unplugged {
  display: flex;
  gap: 0.3em;
  align-items: center;
  color: var(--red);
  font-weight: 700;
}

.place {
  font-size: 0.75rem;
  font-weight: 400;
}
</style>
