<!-- Every map, with the trackside cameras that its next mission will have. -->
<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query';
import PageHeader from '../kit/PageHeader.vue';
import QueryResult from '../kit/QueryResult.vue';
import { camerasApi } from './api';
import MapCard from './MapCard.vue';

const maps = useQuery({ queryKey: ['cameras'], queryFn: camerasApi.list });
</script>

<template>
  <PageHeader
    title="Trackside cameras"
    summary="Place your own from a live cam, or upload a .cam. A mission that is loaded keeps those it has."
  />
  <QueryResult v-slot="{ data }" :query="maps" what="the cameras">
    <div class="maps">
      <MapCard v-for="item in data.items" :key="item.map" :item="item" />
    </div>
  </QueryResult>
</template>

<style scoped>
.maps {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
  gap: var(--gap);
}
</style>
