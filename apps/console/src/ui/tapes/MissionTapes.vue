<!-- A mission's tapes. -->
<script setup lang="ts">
defineProps<{ missionId: number }>();
</script>

<template><div /></template>
