<!-- The venue's settings, and the operator's own account. -->
<script setup lang="ts">
import { KeyRound } from '@lucide/vue';
import { ref } from 'vue';
import { useVenue } from '../api/queries';
import { session } from '../api/session';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import PasswordDialog from './PasswordDialog.vue';
import VenueForm from './VenueForm.vue';

const venue = useVenue();
const isChangingPassword = ref(false);
</script>

<template>
  <div class="stack settings">
    <PageHeader
      title="Settings"
      summary="The venue’s name, address, clock and paper, and your own account."
    />
    <PanelSection title="Venue">
      <QueryResult v-slot="{ data }" :query="venue" what="the settings">
        <VenueForm :venue="data" />
      </QueryResult>
    </PanelSection>
    <PanelSection title="Your account">
      <div class="row padded account">
        <p>
          Signed in as <bdi class="name">{{ session?.user?.name }}</bdi>, an
          {{ session?.user?.role }}.
        </p>
        <button class="button" @click="isChangingPassword = true">
          <KeyRound />Change password
        </button>
      </div>
    </PanelSection>
    <PasswordDialog v-if="isChangingPassword" @close="isChangingPassword = false" />
  </div>
</template>

<style scoped>
.settings {
  width: min(100%, 44rem);
  margin-inline: auto;
}

.account {
  justify-content: space-between;
}

.name {
  font-weight: 700;
}
</style>
