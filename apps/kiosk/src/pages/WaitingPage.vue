<!-- What customers see until the station's page is up. It has no buttons, and keeps the staff key to itself. -->
<script setup lang="ts">
import { StationBackdrop } from '@podbay/render/screens';
import { computed } from 'vue';
import BusyLamps from './BusyLamps.vue';
import type { ViewOf } from './shell';
import { explain } from './troubles';

const { view } = defineProps<{ view: ViewOf<'waiting'> }>();

const why = computed(() => explain(view.trouble));
</script>

<template>
  <StationBackdrop>
    <h1 aria-live="polite">{{ why.headline }}</h1>
    <p v-if="why.needsStaff" class="advice staff">Please call a member of staff.</p>
    <template v-else>
      <p class="advice muted">This station carries on by itself.</p>
      <BusyLamps />
    </template>
    <template #footer>
      <p class="detail">
        <code>{{ view.address }}</code> · <bdi>{{ why.detail }}</bdi>
      </p>
    </template>
  </StationBackdrop>
</template>

<style scoped>
h1 {
  padding-block: 0.1em;
  font-size: 3em;
}

.advice {
  margin-bottom: 0.8em;
  font-size: 1.3em;
}

.staff {
  color: var(--amber);
}

.detail {
  font-size: 0.8em;
  overflow-wrap: anywhere;
}
</style>
