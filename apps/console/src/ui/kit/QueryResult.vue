<!-- Hands its slot a query's answer, and until then shows that it is loading or why it failed. -->
<script setup lang="ts" generic="T">
import { CircleAlert, RotateCcw } from '@lucide/vue';
import type { Query } from '../api/queries';
import EmptyState from './EmptyState.vue';
import LoadingState from './LoadingState.vue';

defineProps<{ query: Query<T>; what: string }>();
defineSlots<{ default: (props: { data: T }) => unknown }>();
</script>

<template>
  <slot v-if="query.data.value !== undefined" :data="query.data.value" />
  <EmptyState
    v-else-if="query.error.value"
    class="tone-bad"
    role="alert"
    :icon="CircleAlert"
    :title="`Could not load ${what}`"
  >
    {{ query.error.value.message }}
    <template #action>
      <button type="button" class="button" @click="query.refetch()"><RotateCcw />Try again</button>
    </template>
  </EmptyState>
  <LoadingState v-else :what="what" />
</template>
