<!-- Waits for the key, button, hat or axis that an action is to be bound to. -->
<script setup lang="ts">
import type { Action } from '@podbay/formats';
import { Capture, KEYBOARD, type Caught, type Devices, type Sample } from '@podbay/station/browser';
import { onMounted, onUnmounted, ref, useTemplateRef } from 'vue';
import { nameOf } from './action-names';

const { devices, readings } = defineProps<{
  devices: Devices;
  action: Action;
  /** Where everything is as it opens. */
  readings: Sample['readings'];
}>();
const emit = defineEmits<{ caught: [caught: Caught]; close: [] }>();

/** The pod or the browser has its own use for these. */
const RESERVED = /^(Tab|F5|F9|F1[012]|(Control|Alt|Meta)(Left|Right)|)$/;

const dialog = useTemplateRef<HTMLDialogElement>('dialog');
const capture = new Capture();
const awaitsReturn = ref(false);
const refusedKey = ref<string | null>(null);
let pressedCode: string | null = null;

function finish(caught: Caught): void {
  if (!dialog.value?.open) return;
  emit('caught', caught);
  dialog.value.close();
}

function catchKey(code: string): void {
  finish({ deviceId: KEYBOARD.id, input: { kind: 'key', code } });
}

function takeKeyDown(event: KeyboardEvent): void {
  if (event.code === 'Escape') return;
  event.preventDefault();
  if (RESERVED.test(event.code)) refusedKey.value = event.key;
  else if (!event.repeat) pressedCode = event.code;
}

// On its way up, so that the key which opened this is not taken, and this one clicks nothing after.
function takeKeyUp(event: KeyboardEvent): void {
  event.preventDefault();
  if (event.code === pressedCode) catchKey(event.code);
}

capture.follow(readings, performance.now());
onMounted(() => dialog.value?.showModal());
onUnmounted(
  devices.onSample((sample) => {
    const caught = capture.follow(sample.readings, performance.now());
    awaitsReturn.value = capture.awaitsReturn;
    if (caught) finish(caught);
  }),
);
</script>

<template>
  <dialog
    ref="dialog"
    aria-label="Move it now"
    @close="emit('close')"
    @keydown.stop="takeKeyDown"
    @keyup="takeKeyUp"
    @contextmenu.prevent
  >
    <p class="eyebrow">{{ nameOf(action) }}</p>
    <p class="order" role="status">
      {{ awaitsReturn ? 'Now bring it back to rest' : 'Move it now' }}
    </p>
    <p class="hint">
      Press a key, a button or a hat. Or move a stick, a pedal or a throttle from rest all the way,
      and back.
    </p>
    <p v-if="refusedKey" class="refusal" role="alert">{{ refusedKey }} cannot be bound.</p>
    <p class="mouse" @mouseup.prevent="catchKey(`Mouse${$event.button}`)">
      For a mouse button, click here
    </p>
    <button type="button" class="key" @click="dialog?.close()"><kbd>Esc</kbd> Cancel</button>
  </dialog>
</template>

<style scoped>
dialog[open] {
  display: grid;
  gap: 0.9em;
  justify-items: center;
  width: 38em;
  padding: 2em 2.5em;
  border: 0;
  border-top: 0.25em solid var(--amber);
  clip-path: var(--plate);
  background: var(--raised);
  color: var(--text);
  text-align: center;
}

dialog::backdrop {
  background: rgb(8 12 17 / 78%);
}

.eyebrow {
  color: var(--cyan);
  font-size: 1.3em;
}

.order {
  color: var(--amber);
  font-family: var(--font-display);
  font-size: 2.4em;
  font-weight: 700;
  line-height: 1;
}

.refusal {
  color: var(--red);
}

.mouse {
  width: 100%;
  padding: 0.8em;
  border: 1px dashed var(--muted);
  color: var(--muted);
  cursor: pointer;
  user-select: none;
}
</style>
