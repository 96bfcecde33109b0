<!-- Offers the venue's presets, to fill the editor's form from. -->
<script setup lang="ts">
import { Bookmark } from '@lucide/vue';
import type { MissionSettings } from '@podbay/formats';
import { computed } from 'vue';
import { usePresets } from '../check-in/api';
import ActionMenu from '../kit/ActionMenu.vue';

const emit = defineEmits<{ pick: [settings: MissionSettings] }>();

const { data: presets } = usePresets();
const offers = computed(() =>
  (presets.value ?? []).map(({ name, settings }) => ({
    label: name,
    icon: Bookmark,
    run: () => emit('pick', settings),
  })),
);
</script>

<template>
  <ActionMenu :offers :disabled="offers.length === 0"><Bookmark />Use a preset</ActionMenu>
</template>
