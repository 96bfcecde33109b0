<!-- The venue's settings, and the operator's own account. -->
<script setup lang="ts">
import { Boxes, Cctv, HeartPulse, KeyRound, Presentation } from '@lucide/vue';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import { useVenue } from '../api/queries';
import { session } from '../api/session';
import PageHeader from '../kit/PageHeader.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import RetentionPanel from '../library/RetentionPanel.vue';
import SignUpsPanel from '../sign-ups/SignUpsPanel.vue';
import DebriefFields from './DebriefFields.vue';
import TapesPanel from '../tapes/TapesPanel.vue';
import LiveCamFields from './LiveCamFields.vue';
import PasswordDialog from './PasswordDialog.vue';
import SpectatorsPanel from './SpectatorsPanel.vue';
import VenueForm from './VenueForm.vue';

const venue = useVenue();
const isChangingPassword = ref(false);
</script>

<template>
  <div class="stack settings">
    <PageHeader
      title="Settings"
      summary="The venue, its live cam, its debriefs, and your own account."
    >
      <RouterLink class="button" to="/content"><Boxes />Content</RouterLink>
      <RouterLink class="button" to="/board"><Presentation />Lobby board</RouterLink>
      <RouterLink class="button" to="/health"><HeartPulse />Health</RouterLink>
    </PageHeader>
    <QueryResult v-slot="{ data }" :query="venue" what="the settings">
      <div class="panels">
        <div class="stack">
          <PanelSection title="Venue"><VenueForm :venue="data" /></PanelSection>
          <PanelSection title="Debrief room"><DebriefFields :venue="data" /></PanelSection>
        </div>
        <div class="stack">
          <PanelSection title="Live cam">
            <template #tools>
              <RouterLink class="button" to="/cameras"><Cctv />Trackside cameras</RouterLink>
            </template>
            <LiveCamFields :venue="data" />
          </PanelSection>
          <SpectatorsPanel :venue="data" />
          <SignUpsPanel />
        </div>
      </div>
      <TapesPanel :venue="data" />
    </QueryResult>
    <RetentionPanel />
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
  width: min(100%, 80rem);
  margin-inline: auto;
}

.panels {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(30rem, 100%), 1fr));
  gap: var(--gap);
}

.account {
  justify-content: space-between;
}

.name {
  font-weight: 700;
}
</style>
