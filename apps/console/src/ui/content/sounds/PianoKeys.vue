<!-- Three octaves round the note, for a finger or a mouse. The slider and its button do as much for keys. -->
<script setup lang="ts">
import { layersOf, NOTES, type PatchZone } from '@podbay/formats';
import { clamp } from '@podbay/sim';
import { computed, ref, watchEffect } from 'vue';
import { isSharp, noteName, OCTAVE } from './notes';

const { zones, note } = defineProps<{
  zones: readonly PatchZone[];
  note: number;
  isHeld: boolean;
}>();
const emit = defineEmits<{ hold: [note: number]; release: [] }>();

const SPAN = 3 * OCTAVE;

const lowest = ref(4 * OCTAVE);
// It moves only when the note has left it, so never under a finger.
watchEffect(() => {
  if (note >= lowest.value && note <= lowest.value + SPAN) return;
  lowest.value = clamp(Math.floor(note / OCTAVE) - 1, 0, 8) * OCTAVE;
});
const keys = computed(() =>
  Array.from({ length: SPAN + 1 }, (_, step) => lowest.value + step).filter(
    (key) => key <= NOTES.max,
  ),
);
</script>

<template>
  <div
    class="piano"
    aria-hidden="true"
    @pointerup="emit('release')"
    @pointerleave="emit('release')"
    @contextmenu.prevent
  >
    <span
      v-for="key in keys"
      :key
      :class="{
        sharp: isSharp(key),
        chosen: key === note,
        held: key === note && isHeld,
        silent: layersOf(zones, key).length === 0,
      }"
      @pointerdown.left="emit('hold', key)"
    >
      {{ key % OCTAVE === 0 ? noteName(key) : '' }}
    </span>
  </div>
</template>

<style scoped>
.piano {
  /* Three octaves and a note have 22 white keys. */
  --sharp: calc(62% / 22);

  display: flex;
  height: clamp(6rem, 15vh, 9rem);
  cursor: pointer;
  touch-action: none;
  user-select: none;
}

span {
  display: grid;
  flex: 1 1 0;
  place-content: end center;
  min-width: 0;
  padding-bottom: 0.3rem;
  border-radius: 0 0 var(--radius) var(--radius);
  background: #c3ced8;
  box-shadow: inset 0 0 0 1px var(--panel);
  color: var(--void);
  font-family: var(--font-display);
  font-size: 0.75rem;
  font-weight: 700;

  &.silent {
    background: #7d8b98;
  }

  &.sharp {
    z-index: 1;
    flex: 0 0 var(--sharp);
    height: 60%;
    margin-inline: calc(var(--sharp) / -2);
    background: var(--void);
  }

  &.chosen {
    background: var(--amber);
  }

  &.held {
    background: var(--cyan);
  }
}
</style>
