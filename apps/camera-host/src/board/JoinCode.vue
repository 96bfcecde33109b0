<!-- The code that a guest scans to check themselves in. On a screen on end, it may stand narrow. -->
<script setup lang="ts">
import QrCode from '@podbay/render/QrCode.vue';

defineProps<{ url: string; mayStand?: boolean }>();
</script>

<template>
  <section class="join board-plate" :class="{ standing: mayStand }" aria-label="Self check-in">
    <QrCode class="code" :text="url" />
    <div class="words">
      <h2>Scan to fly</h2>
      <p>Pick a callsign and a mech, and join the queue.</p>
    </div>
  </section>
</template>

<style scoped>
.join {
  display: flex;
  gap: 0.6em 0.7em;
  align-items: center;
  padding: 0.6em;
  background: var(--raised);
}

.code {
  flex: none;
  width: 7.6em;
  height: 7.6em;
  padding: 0.2em;
  background: #fff;
  shape-rendering: crispedges;
}

h2 {
  margin-bottom: 0.25em;
  color: var(--amber);
  font-size: 1.4em;
  line-height: 1;
  text-transform: uppercase;
}

p {
  color: var(--muted);
  font-size: 0.75em;
  font-weight: 500;
}

@media (orientation: portrait) {
  .standing {
    flex-direction: column;
    justify-content: center;
    white-space: nowrap;
  }

  .standing h2 {
    margin: 0;
    font-size: 1.2em;
  }

  .standing p {
    display: none;
  }
}
</style>
