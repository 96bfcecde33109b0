<!-- One soft key: a cap with a lamp behind its legend, or a blank where the page has no key. -->
<script setup lang="ts">
import type { SoftKey } from '@podbay/sim';

defineProps<{ softKey: SoftKey | null }>();
defineEmits<{ press: [] }>();

/** A legend of more letters than this may need smaller type. */
const SHORT_LETTERS = 4;
</script>

<template>
  <!-- Space is a trigger, so a click leaves the focus where it was, and only Enter presses a key. -->
  <button
    v-if="softKey"
    type="button"
    class="cap"
    :class="[softKey.lamp, { long: softKey.label.length > SHORT_LETTERS }]"
    :aria-label="softKey.name"
    :aria-pressed="softKey.isSwitch ? softKey.lamp === 'bright' : undefined"
    :aria-disabled="softKey.lamp === 'off'"
    :title="softKey.name"
    @mousedown.prevent
    @keydown.space.prevent
    @keyup.space.prevent
    @click="$emit('press')"
  >
    {{ softKey.label }}
  </button>
  <span v-else class="cap blank" />
</template>

<style scoped>
.cap {
  min-width: 0;
  min-height: 0;
  padding: 0;
  border: 0;
  border-radius: 0.28em;
  background: linear-gradient(#35414e, #222b35 45%, #1a2129);
  box-shadow:
    inset 0 0.08em 0 #ffffff30,
    inset 0 -0.14em 0 #00000070,
    0 0 0 0.1em #04070a;
  font-family: var(--font-display);
  font-weight: 700;
  line-height: 1.05;
  text-transform: uppercase;
  touch-action: manipulation;
  user-select: none;
  -webkit-tap-highlight-color: transparent;
}

.long {
  font-size: var(--long-legend, 1em);
}

.blank {
  background: linear-gradient(#1f2831, #151b22);
  box-shadow:
    inset 0 0.08em 0 #ffffff14,
    0 0 0 0.1em #04070a;
}

.off {
  color: #74828f;
}

.dim {
  color: #ffd08a;
  text-shadow: 0 0 0.5em #ffb23866;
}

.bright {
  background: radial-gradient(ellipse at 50% 35%, #ffe3ad, var(--amber) 65%, #d9881a);
  box-shadow:
    inset 0 0.08em 0 #ffffff90,
    inset 0 -0.14em 0 #7a450080,
    0 0 0 0.1em #04070a,
    0 0 0.7em #ffb23880;
  color: #211402;
}

.dim,
.bright {
  cursor: pointer;

  &:active {
    padding-top: 0.15em;
    box-shadow:
      inset 0 0.15em 0.3em #000000a0,
      0 0 0 0.1em #04070a;
  }
}

@media (hover: hover) {
  .dim:hover {
    background: linear-gradient(#465565, #2c3844 45%, #222b35);
  }
}
</style>
