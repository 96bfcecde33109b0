<!-- The blocklist, once it has been read. -->
<script setup lang="ts">
import QueryResult from '../kit/QueryResult.vue';
import BlocklistForm from './BlocklistForm.vue';
import { useBlocklist } from './roster';

const blocklist = useBlocklist();
</script>

<template>
  <QueryResult v-slot="{ data }" :query="blocklist" what="the blocklist">
    <BlocklistForm :saved="data.lines" />
  </QueryResult>
</template>
