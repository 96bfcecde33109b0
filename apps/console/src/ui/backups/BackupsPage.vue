<!-- The venue's backups, and when the nightly one is taken. -->
<script setup lang="ts">
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import OwnerFrame from '../owner/OwnerFrame.vue';
import { useBackups } from './api';
import NightlyForm from './NightlyForm.vue';
import ShelfPanel from './ShelfPanel.vue';

const LAMPS = {
  on: { label: 'On', tone: 'good' },
  off: { label: 'Off', tone: 'idle' },
  failed: { label: 'Failed', tone: 'bad' },
} as const;

const backups = useBackups();
</script>

<template>
  <OwnerFrame title="Backups" summary="Every pilot, score, setting and spool, in one file.">
    <QueryResult v-slot="{ data }" :query="backups" what="the backups">
      <div class="with-aside">
        <ShelfPanel :backups="data.items" />
        <PanelSection title="Every night">
          <template #tools>
            <StatusLamp :status="LAMPS[data.fault ? 'failed' : data.plan.isOn ? 'on' : 'off']" />
          </template>
          <NightlyForm :backups="data" />
        </PanelSection>
      </div>
    </QueryResult>
  </OwnerFrame>
</template>
