<!-- One line on what a mission is: its map, its scenario and its conditions. -->
<script setup lang="ts">
import type { Mission } from '@podbay/sim';

defineProps<{ mission: Mission }>();
</script>

<template>
  <p class="eyebrow">
    {{ mission.map.title }} · {{ mission.scenario.title }} · {{ mission.egg.time }} ·
    {{ mission.egg.weather }}
  </p>
</template>
