<!-- Gathers what the editor starts from: the venue, the content, and perhaps a stored mission. -->
<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query';
import { useRoute } from 'vue-router';
import { api } from '../api/routes';
import QueryResult from '../kit/QueryResult.vue';
import WithDesk from '../shell/WithDesk.vue';
import MissionEditor from './MissionEditor.vue';

const { source } = defineProps<{ source?: { id: number; use: 'edit' | 'copy' } }>();

const route = useRoute();
// The form is filled once, so it must never start from an answer kept from an earlier visit.
const start = useQuery({
  queryKey: ['editor', route.path],
  queryFn: async () => {
    const [catalog, mission, eggText] = await Promise.all([
      api.catalog(),
      source && api.mission(source.id),
      source && api.egg(source.id),
    ]);
    return { catalog, mission, eggText };
  },
  gcTime: 0,
  staleTime: Infinity,
});
</script>

<template>
  <WithDesk v-slot="{ desk }">
    <QueryResult v-slot="{ data }" :query="start" what="the editor">
      <MissionEditor
        :desk="desk"
        :catalog="data.catalog"
        :egg-text="data.eggText"
        :bay-id="data.mission?.bayId ?? Number(route.query.bay)"
        :source="data.mission"
        :editing="source?.use === 'edit' ? data.mission : undefined"
      />
    </QueryResult>
  </WithDesk>
</template>
