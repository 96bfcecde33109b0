<!-- The venue's settings. -->
<script setup lang="ts">
import { useVenue } from '../api/queries';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import VenueForm from './VenueForm.vue';

const venue = useVenue();
</script>

<template>
  <div class="stack settings">
    <PageHeader title="Settings" summary="What the venue is called, and where it is found." />
    <PanelSection title="Venue">
      <QueryResult v-slot="{ data }" :query="venue" what="the settings">
        <VenueForm :venue="data" />
      </QueryResult>
    </PanelSection>
  </div>
</template>

<style scoped>
.settings {
  width: min(100%, 44rem);
  margin-inline: auto;
}
</style>
