<!-- Draws the portraits inside it from the mission's own content, which is all that a spectator has. -->
<script setup lang="ts">
import type { Mission } from '@podbay/sim';
import { inject } from 'vue';
import { provideStudio } from '../pictures';
import { ASSET_SUPPLIER } from '../supply/use-assets';

const { mission } = defineProps<{ mission: Mission }>();

const assets = inject(ASSET_SUPPLIER, null)?.source ?? (() => Promise.resolve(null));
provideStudio(
  Promise.resolve({ hash: null, files: () => Promise.resolve(mission.files.content), assets }),
);
</script>

<template><slot /></template>
