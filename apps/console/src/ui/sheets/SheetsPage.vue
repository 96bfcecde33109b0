<!-- A mission's score sheets as they will print, with the choice of pilots and paper. -->
<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query';
import { computed, defineAsyncComponent } from 'vue';
import AlarmBanner from '../health/AlarmBanner.vue';
import QueryResult from '../kit/QueryResult.vue';
import { sheetsApi } from './api';

const { id } = defineProps<{ id: number }>();

const SheetsPreview = defineAsyncComponent(() => import('./SheetsPreview.vue'));

const query = useQuery({
  queryKey: ['sheets', computed(() => id)],
  queryFn: () => sheetsApi.read(id),
  shallow: true,
});
</script>

<template>
  <AlarmBanner />
  <main>
    <h1 class="visually-hidden">Score sheets of mission {{ id }}</h1>
    <QueryResult v-slot="{ data }" :query what="the score sheets">
      <SheetsPreview :sheets="data" />
    </QueryResult>
  </main>
</template>
