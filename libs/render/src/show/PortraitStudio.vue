<!-- Draws the portraits inside it from the mission's own content, so a spectator fetches nothing. -->
<script setup lang="ts">
import type { Mission } from '@podbay/sim';
import { provideStudio } from '../pictures';

const { mission } = defineProps<{ mission: Mission }>();

provideStudio(Promise.resolve({ hash: null, files: () => Promise.resolve(mission.files.content) }));
</script>

<template><slot /></template>
