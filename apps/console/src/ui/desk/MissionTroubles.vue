<!-- What holds a loaded mission up, in one line, and what is merely odd about it. -->
<script setup lang="ts">
import type { MissionView } from '@podbay/formats';
import NoticeBox from '../kit/NoticeBox.vue';

defineProps<{ mission: MissionView }>();
</script>

<template>
  <div class="troubles small" role="status">
    <NoticeBox v-if="mission.blockers.length > 0" tone="busy">
      {{ mission.blockers.join(' ') }}
    </NoticeBox>
    <NoticeBox v-if="mission.warnings.length > 0" tone="idle">
      {{ mission.warnings.join(' ') }}
    </NoticeBox>
  </div>
</template>

<style scoped>
.troubles {
  display: grid;
  gap: 0.3rem;
}

.troubles:empty {
  margin-top: -0.7rem;
}

.troubles > * {
  padding-block: 0.35rem;
}
</style>
