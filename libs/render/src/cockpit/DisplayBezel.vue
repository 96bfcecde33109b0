<!-- A small display's bezel and soft keys, round the canvas in its slot. It scales with its width. -->
<script setup lang="ts">
import type { DisplayName, SoftKey } from '@podbay/sim';
import KeyCap from './KeyCap.vue';

defineProps<{ display: DisplayName; keys: readonly (SoftKey | null)[] }>();
defineEmits<{ press: [key: number] }>();

const TITLES: Record<DisplayName, string> = {
  heat: 'Heat display',
  comm: 'Comm display',
  one: 'Display 1',
  two: 'Display 2',
  three: 'Display 3',
  radar: 'Radar display',
};
</script>

<template>
  <div class="display" role="group" :aria-label="TITLES[display]" @contextmenu.prevent>
    <div class="bezel" :class="display === 'radar' ? 'upright' : 'level'">
      <div class="glass"><slot /></div>
      <KeyCap v-for="(softKey, key) in keys" :key :soft-key @press="$emit('press', key)" />
    </div>
  </div>
</template>

<style scoped>
.display {
  container-type: inline-size;
  width: 100%;
  pointer-events: auto;
}

/* Every length is in `--u`, which is a pixel at the smallest size that the display is meant for. */
.bezel {
  display: grid;
  contain: strict;
  font-size: calc(13 * var(--u));
  gap: calc(3 * var(--u));
  border-radius: calc(7 * var(--u));
  background: linear-gradient(170deg, #34414e, #202a34 18%, #182029 70%, #10161c);
  box-shadow:
    inset 0 var(--u) 0 #ffffff38,
    inset 0 calc(-1 * var(--u)) 0 #000000b0,
    inset 0 0 0 var(--u) #ffffff10;
}

.level {
  --u: calc(100cqw / 250);
  grid-template: 1fr calc(180 * var(--u)) 1fr / repeat(4, 1fr);
  height: calc(240 * var(--u));
  padding: calc(5 * var(--u));

  .glass {
    grid-area: 2 / 1 / 3 / -1;
  }

  .cap {
    margin-inline: calc(2 * var(--u));
  }
}

.upright {
  --u: calc(100cqw / 270);
  --long-legend: calc(11 * var(--u));
  grid-auto-flow: column;
  grid-template: repeat(6, 1fr) / 1fr calc(172.5 * var(--u)) 1fr;
  height: calc(240 * var(--u));
  padding: calc(5 * var(--u));

  .glass {
    grid-area: 1 / 2 / -1 / 3;
  }

  .cap {
    margin-block: calc(2 * var(--u));
  }
}

.glass {
  position: relative;
  overflow: hidden;
  border-radius: calc(4 * var(--u));
  background: #03070a;
  box-shadow:
    0 0 0 var(--u) #020305,
    0 calc(2 * var(--u)) 0 #ffffff14;

  /* The cockpit's light on the glass, and the bezel's shadow. */
  &::after {
    content: '';
    position: absolute;
    inset: 0;
    background: linear-gradient(155deg, #ffffff0f, #ffffff03 32%, transparent 32.5%);
    box-shadow: inset 0 var(--u) calc(4 * var(--u)) #000000a0;
  }
}

:slotted(canvas) {
  position: absolute;
  width: 100%;
  height: 100%;
}
</style>
