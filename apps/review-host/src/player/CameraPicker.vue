<!-- The choice of trackside camera. They are numbered from 1, as at the desk. -->
<script setup lang="ts">
import { computed } from 'vue';
import ChoiceList from './ChoiceList.vue';
import type { PlayerControl } from './player-control';

const { control } = defineProps<{ control: PlayerControl }>();

const choices = computed(() => [
  { value: null, words: 'Best camera' },
  ...control.replay.playback.mission.cameras.map((_, value) => {
    return { value, words: `Camera ${value + 1}` };
  }),
]);
</script>

<template>
  <ChoiceList
    label="Camera"
    :choices
    :model-value="control.view.value.camera"
    @update:model-value="control.setView({ camera: $event })"
  />
</template>
