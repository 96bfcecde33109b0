<!-- How to make a station of another screen, or of a tab in this browser. -->
<script setup lang="ts">
import { ExternalLink } from '@lucide/vue';
import { STATION_ROLES } from '@podbay/formats';
import { computed } from 'vue';
import { useVenue } from '../api/queries';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { ROLES } from './roles';

const venue = useVenue();
const otherUrls = computed(() =>
  venue.data.value?.lanUrls.filter((url) => url !== venue.data.value?.linkBase),
);
</script>

<template>
  <PanelSection title="Add a screen">
    <div class="ways padded">
      <div class="stack">
        <QueryResult v-slot="{ data }" :query="venue" what="the address">
          <div class="step">
            <h3 class="eyebrow">On the new screen, open</h3>
            <p class="address mono">{{ data.linkBase }}/station</p>
            <p v-for="url in otherUrls" :key="url" class="muted small">
              or <span class="mono">{{ url }}/station</span>
            </p>
            <p class="muted">It shows a pairing code. Accept that here, and it is remembered.</p>
          </div>
          <NoticeBox v-if="data.lanUrls.length === 0" class="small" tone="busy">
            The console serves this machine only. Start it with <code>--host 0.0.0.0</code> to get
            an address that other machines can open.
          </NoticeBox>
        </QueryResult>
      </div>
      <div class="step">
        <h3 class="eyebrow">Or in a tab of this browser</h3>
        <a
          v-for="role in STATION_ROLES"
          :key="role"
          class="button"
          :href="`/${role}`"
          target="_blank"
          rel="noopener"
        >
          <component :is="ROLES[role].icon" />
          <span class="label">Open a {{ ROLES[role].label.toLowerCase() }} station</span>
          <ExternalLink class="muted" />
        </a>
      </div>
    </div>
  </PanelSection>
</template>

<style scoped>
.ways {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr));
  gap: var(--gap) 3rem;
  align-items: start;
}

.step {
  display: grid;
  gap: 0.55rem;
}

.address {
  padding: 0.8rem;
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
  background: var(--well);
  color: var(--amber);
  font-weight: 600;
  overflow-wrap: anywhere;
  user-select: all;
}

.label {
  flex: 1;
}
</style>
