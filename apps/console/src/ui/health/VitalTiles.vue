<!-- The health page's row of tiles. -->
<script setup lang="ts">
import StatusLamp from '../kit/StatusLamp.vue';
import type { Vital } from './vitals';

defineProps<{ vitals: Vital[] }>();
</script>

<template>
  <dl>
    <div
      v-for="{ name, status, figure, note, share } in vitals"
      :key="name"
      :class="['panel', `tone-${status.tone}`]"
    >
      <dt class="eyebrow">{{ name }}</dt>
      <dd class="figure">{{ figure }}</dd>
      <dd class="muted small note">
        {{ note }}
        <span v-if="share !== undefined" class="bar" :style="{ '--share': share }" />
      </dd>
      <dd><StatusLamp :status="status" /></dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap);
}

.panel {
  display: flex;
  flex: 1 1 15rem;
  flex-direction: column;
  padding: 0.9rem 1rem;
  border-top: 2px solid var(--tone);
  background: linear-gradient(color-mix(in srgb, var(--tone) 8%, transparent), transparent)
    var(--panel);
}

.figure {
  font-family: var(--font-display);
  font-size: 2.4rem;
  font-weight: 700;
  line-height: 1.2;
}

.note {
  flex: 1;
  margin-bottom: 0.7rem;
  overflow-wrap: anywhere;
}

.bar {
  display: block;
  height: 0.4rem;
  margin-top: 0.4rem;
  background: linear-gradient(90deg, var(--tone) calc(var(--share) * 100%), var(--line) 0);
}
</style>
