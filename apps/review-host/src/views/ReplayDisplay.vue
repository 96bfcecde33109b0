<!-- One of the cockpit's displays in a replay. Its keys turn pages, and can do nothing to the mech. -->
<script setup lang="ts">
import { DisplayBezel, DisplayPainter, type DisplayState } from '@podbay/render';
import type { DisplayName, Panel, SoftKey } from '@podbay/sim';
import { computed, shallowRef, useTemplateRef } from 'vue';

const { display, panel } = defineProps<{ display: DisplayName; panel: Panel }>();

const glass = useTemplateRef<HTMLCanvasElement>('glass');
const painter = computed(() => glass.value && new DisplayPainter(glass.value, display));
const keys = shallowRef<(SoftKey | null)[]>([]);
let attributes: DisplayState['attributes'] = {};

function paint(state: Omit<DisplayState, 'panel'>): void {
  ({ attributes } = state);
  keys.value = panel.keysOf(display, attributes);
  painter.value?.paint({ ...state, panel: panel.state });
}

function press(key: number): void {
  panel.press({ display, key }, attributes);
}

defineExpose({ paint });
</script>

<template>
  <DisplayBezel :display :keys @press="press" @click.stop @dblclick.stop>
    <canvas ref="glass" />
  </DisplayBezel>
</template>
