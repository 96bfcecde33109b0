<!-- A pod's controls: a picture for its keyboard and for its mouse, and each gamepad by name. -->
<script setup lang="ts">
import { Keyboard, Mouse } from '@lucide/vue';
import type { Component } from 'vue';

defineProps<{ controls: string[] }>();

const ICONS = new Map<string, Component>(Object.entries({ Keyboard, Mouse }));
</script>

<template>
  <ul>
    <li
      v-for="(name, index) in controls"
      :key="index"
      :title="name"
      :class="{ pictured: ICONS.has(name) }"
    >
      <component :is="ICONS.get(name)" v-if="ICONS.has(name)" />
      <bdi :class="{ 'visually-hidden': ICONS.has(name) }">{{ name }}</bdi>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  font-size: 0.8rem;
  line-height: 1.2;
}

.pictured {
  display: flex;
  font-size: 1rem;
}
</style>
