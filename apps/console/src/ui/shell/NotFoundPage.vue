<!-- An address that is no page of the console. -->
<script setup lang="ts">
import { SearchX } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import EmptyState from '../kit/EmptyState.vue';
</script>

<template>
  <h1 class="visually-hidden">Not found</h1>
  <EmptyState class="panel" :icon="SearchX" title="No such page">
    The console has nothing at this address.
    <template #action><RouterLink class="button" to="/">Go to the desk</RouterLink></template>
  </EmptyState>
</template>
