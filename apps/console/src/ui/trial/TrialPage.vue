<!-- "Try it": starts a trial at once, or comes back to this tab's, and fills the tab with it. -->
<script setup lang="ts">
import { CircleAlert, RotateCcw } from '@lucide/vue';
import { useMutation } from '@tanstack/vue-query';
import { shallowRef } from 'vue';
import { RouterLink } from 'vue-router';
import { api } from '../api/routes';
import EmptyState from '../kit/EmptyState.vue';
import LoadingState from '../kit/LoadingState.vue';
import { forgetTrial, keepTrial, recallTrial } from './stored-trial';
import TrialStage from './TrialStage.vue';

const trial = shallowRef(recallTrial());
const { mutate, error } = useMutation({ mutationFn: api.startTrial });

function start(): void {
  forgetTrial();
  trial.value = undefined;
  mutate(undefined, {
    onSuccess: (started) => {
      keepTrial(started);
      trial.value = started;
    },
  });
}

if (!trial.value) start();
</script>

<template>
  <TrialStage v-if="trial" :key="trial.missionId" :trial="trial" @again="start" />
  <main v-else>
    <EmptyState
      v-if="error"
      class="tone-bad"
      role="alert"
      :icon="CircleAlert"
      title="The trial could not start"
    >
      {{ error.message }}
      <template #action>
        <RouterLink class="button" to="/">Back to the desk</RouterLink>
        <button class="button primary" @click="start"><RotateCcw />Try again</button>
      </template>
    </EmptyState>
    <LoadingState v-else what="your pod" />
  </main>
</template>

<style scoped>
main {
  display: grid;
  align-content: center;
  height: 100dvh;
}
</style>
