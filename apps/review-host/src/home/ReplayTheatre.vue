<!-- A replay away from any station: the player or the debrief, with sound. It fills its parent. -->
<script setup lang="ts">
import type { ReplayBilling } from '@podbay/formats';
import { AssetSupply, StationSound } from '@podbay/render';
import type { AssetLoader } from '@podbay/station/assets';
import { watch } from 'vue';
import { Player, type PlayerControl } from '../player';
import DebriefCut from './DebriefCut.vue';

const { control, isDebrief } = defineProps<{
  control: PlayerControl;
  assets: AssetLoader;
  /** Null for a spool that came through no console. */
  billing: ReplayBilling | null;
  isDebrief: boolean;
  link?: string;
}>();

// The replay keeps its place while the debrief is on.
watch(
  () => isDebrief,
  () => control.operate((clock) => clock.set({ paused: isDebrief })),
);
</script>

<template>
  <StationSound
    ><AssetSupply :loader="assets">
      <DebriefCut v-if="isDebrief" :replay="control.replay" :billing />
      <Player
        v-else
        :control
        :scores="billing?.scores"
        :is-void="billing?.isVoid"
        :link
      /> </AssetSupply
  ></StationSound>
</template>
