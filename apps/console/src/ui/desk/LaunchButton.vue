<!-- Launch, which takes the focus as it lights if the operator came to the desk for this mission. -->
<script setup lang="ts">
import { Rocket } from '@lucide/vue';
import type { Desk, MissionView } from '@podbay/formats';
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { useRoute } from 'vue-router';
import { useCommands } from './commands';
import { canLaunch, isEngaged, launchCandidates } from './launching';

const { desk, mission } = defineProps<{ desk: Desk; mission: MissionView }>();

const route = useRoute();
const commands = useCommands();
const button = useTemplateRef<HTMLButtonElement>('button');

const awaitedId = computed(() => Number(route.query.launch));
const isLit = computed(() => canLaunch(mission));
const wantsFocus = computed(() => isLit.value && mission.id === awaitedId.value);
const hasKey = computed(() => {
  const candidates = launchCandidates(desk.missions, awaitedId.value);
  return candidates.length === 1 && candidates[0]?.id === mission.id;
});

watchPostEffect(() => {
  if (wantsFocus.value && !isEngaged()) button.value?.focus();
});
</script>

<template>
  <button
    ref="button"
    class="button go large"
    :disabled="!isLit || commands.busy"
    :aria-keyshortcuts="hasKey ? 'L' : undefined"
    @click="commands.launch(mission)"
  >
    <Rocket />Launch<kbd v-if="hasKey" aria-hidden="true">L</kbd>
  </button>
</template>

<style scoped>
kbd {
  border-color: currentcolor;
  background: none;
  color: inherit;
  font-size: 0.7em;
  letter-spacing: 0;
}
</style>
