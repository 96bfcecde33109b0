<!-- What the board says while nothing is flying and nobody is waiting: that now is the time. -->
<script setup lang="ts">
import JoinCode from './JoinCode.vue';

defineProps<{ joinUrl: string | null }>();
</script>

<template>
  <section class="welcome board-plate" aria-label="Welcome">
    <div class="scope" aria-hidden="true" />
    <div class="words">
      <p class="eyebrow">No queue</p>
      <h2>Your mech<br />is <em>waiting</em></h2>
      <p v-if="!joinUrl" class="how">Check in at the desk, and yours is the next mission.</p>
    </div>
    <JoinCode v-if="joinUrl" class="join" :url="joinUrl" />
  </section>
</template>

<style scoped>
.welcome {
  --cut: 1.2em;

  position: relative;
  isolation: isolate;
  display: grid;
  gap: 1.4em;
  align-content: center;
  justify-items: start;
  padding: 0 2.6em;
  overflow: clip;
}

.eyebrow {
  margin-bottom: 0.3em;
  color: var(--green);
  font-size: 1.4em;
  font-weight: 700;
}

h2 {
  font-size: 4.8em;
  line-height: 0.98;
  text-transform: uppercase;
}

em {
  color: var(--amber);
  font-style: normal;
}

.how {
  max-width: 16em;
  margin-top: 0.9em;
  color: var(--muted);
  font-size: 1.5em;
  font-weight: 500;
}

.join {
  width: 19em;
  font-size: 1.25em;
}

/* A radar's rings, and its sweep. Only a transform is animated. */
.scope {
  --phosphor: rgb(95 220 240 / 20%);

  position: absolute;
  right: -11em;
  bottom: -8em;
  z-index: -1;
  width: 36em;
  height: 36em;
  border: 0.08em solid var(--phosphor);
  border-radius: 50%;
  background:
    linear-gradient(var(--phosphor) 0 0) center / 100% 0.05em no-repeat,
    linear-gradient(var(--phosphor) 0 0) center / 0.05em 100% no-repeat,
    repeating-radial-gradient(
      transparent 0 4.4em,
      var(--phosphor) 4.44em 4.47em,
      transparent 4.5em
    );
}

.scope::after {
  position: absolute;
  inset: 0;
  border-radius: 50%;
  background: conic-gradient(transparent 78%, var(--phosphor));
  content: '';
  animation: sweep 12s linear infinite;
}

@keyframes sweep {
  to {
    transform: rotate(1turn);
  }
}

@media (prefers-reduced-motion: reduce) {
  .scope::after {
    animation: none;
  }
}
</style>
