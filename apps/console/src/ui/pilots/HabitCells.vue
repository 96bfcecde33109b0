<!-- The cells of a table row that give a pilot's experience and mech. -->
<script setup lang="ts">
import type { PilotDetails } from '@podbay/formats';
import { useTitles } from '../missions/titles';

defineProps<{ pilot: PilotDetails }>();

const titleOf = useTitles();
</script>

<template>
  <td>
    <span v-if="pilot.experience" class="tag">{{ pilot.experience }}</span>
  </td>
  <td>{{ pilot.vehicle && titleOf('vehicles', pilot.vehicle) }}</td>
</template>
