<!-- A row of lamps that light in turn, to show that the kiosk is still trying. -->
<template>
  <span class="lamps" aria-hidden="true">
    <i v-for="lamp in 5" :key="lamp" :style="{ animationDelay: `${lamp * 0.2 - 2}s` }" />
  </span>
</template>

<style scoped>
.lamps {
  display: inline-flex;
  gap: 0.35em;
}

i {
  width: 1.3em;
  height: 0.45em;
  transform: skewX(-30deg);
  background: var(--amber);
  opacity: 0.2;
  animation: light 2s steps(5) infinite;
}

@keyframes light {
  from {
    opacity: 1;
  }

  50% {
    opacity: 0.2;
  }
}
</style>
