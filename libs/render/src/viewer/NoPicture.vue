<!-- What a station shows when it cannot draw. It goes inside the station's backdrop. -->
<script setup lang="ts">
defineProps<{ fault: string }>();
</script>

<template>
  <h1>This screen cannot show the mission</h1>
  <p role="alert">{{ fault }}</p>
  <p class="eyebrow">Turn on hardware acceleration in the browser, and reload</p>
</template>
