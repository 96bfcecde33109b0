<!-- The front door: a card beside the radar scope, for setting up and for signing in. -->
<script setup lang="ts">
import { PodbayLogo } from '@podbay/render/screens';
import RadarScope from '../kit/RadarScope.vue';

defineProps<{ title: string; summary: string }>();
</script>

<template>
  <main>
    <RadarScope class="scope" />
    <div class="door">
      <PodbayLogo class="logo" />
      <div class="dialog panel stack">
        <header>
          <p class="eyebrow">Operator’s console</p>
          <h1>{{ title }}</h1>
          <p class="muted">{{ summary }}</p>
        </header>
        <slot />
      </div>
    </div>
  </main>
</template>

<style scoped>
main {
  position: relative;
  display: grid;
  align-items: center;
  min-height: 100dvh;
  padding: 2rem clamp(1rem, 10vw, 14rem);
  overflow: hidden;
}

.scope {
  position: absolute;
  top: 50%;
  right: -8vmax;
  width: 64vmax;
  opacity: 0.75;
  translate: 0 -50%;
}

.door {
  position: relative;
  display: grid;
  gap: 1.75rem;
  max-width: 28rem;
}

.logo {
  font-size: 2.4rem;
}

h1 {
  margin-block: 0.3rem 0.6rem;
  font-size: 1.9rem;
}
</style>
