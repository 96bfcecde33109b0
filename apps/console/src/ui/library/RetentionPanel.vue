<!-- How long spools and tapes are kept, and how much is stored. -->
<script setup lang="ts">
import { CalendarX } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { ref } from 'vue';
import { isAdmin } from '../api/session';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { counted } from '../kit/words';
import { formatAmount } from './amounts';
import { libraryApi } from './api';
import RetentionDialog from './RetentionDialog.vue';

const holdings = useQuery({ queryKey: ['library', 'holdings'], queryFn: libraryApi.holdings });
const isChanging = ref(false);
</script>

<template>
  <PanelSection title="Retention">
    <QueryResult v-slot="{ data }" :query="holdings" what="the retention setting">
      <div class="row padded retention">
        <div>
          <p v-if="data.keepDays === null">Every spool and tape is kept.</p>
          <p v-else>
            Spools and their tapes are pruned after <b>{{ counted(data.keepDays, 'day') }}</b>.
            Scores and pinned spools are always kept.
          </p>
          <p class="muted small">
            The library has {{ formatAmount(data.spools, 'spool')
            }}<template v-if="data.pinned.count > 0">, with {{ data.pinned.count }} pinned</template
            >. <template v-if="!isAdmin">An admin can change how long they are kept.</template>
          </p>
        </div>
        <button v-if="isAdmin" class="button" @click="isChanging = true">
          <CalendarX />Change retention
        </button>
      </div>
      <RetentionDialog v-if="isChanging" :saved="data" @close="isChanging = false" />
    </QueryResult>
  </PanelSection>
</template>

<style scoped>
.retention {
  justify-content: space-between;
}
</style>
