<!-- Whether spectators may watch on their phones, and the address that they go to. -->
<script setup lang="ts">
import { Eye, EyeOff, Printer } from '@lucide/vue';
import type { Venue } from '@podbay/formats';
import { RouterLink } from 'vue-router';
import PanelSection from '../kit/PanelSection.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import { useLiveCamChanges, watchUrlOf } from './live-cam';
import QrCode from './QrCode.vue';
import ReachWarning from './ReachWarning.vue';

defineProps<{ venue: Venue }>();

const { setWatchOpen } = useLiveCamChanges();
</script>

<template>
  <PanelSection title="Spectators">
    <template #tools>
      <StatusLamp
        :status="venue.watchOpen ? { label: 'On', tone: 'good' } : { label: 'Off', tone: 'idle' }"
      />
    </template>
    <div class="stack padded">
      <div class="row invitation">
        <QrCode class="code" :url="watchUrlOf(venue)" />
        <div class="stack words">
          <p>
            <a class="mono" :href="watchUrlOf(venue)" target="_blank">{{ watchUrlOf(venue) }}</a>
            <span class="small muted">
              While it is on, anyone who can reach this address sees the live cam, with no pairing.
            </span>
          </p>
          <div class="row">
            <button class="button" @click="setWatchOpen(!venue.watchOpen)">
              <template v-if="venue.watchOpen"><EyeOff />Switch off</template>
              <template v-else><Eye />Switch on</template>
            </button>
            <RouterLink class="button" to="/poster"><Printer />Show or print</RouterLink>
          </div>
        </div>
      </div>
      <ReachWarning :venue="venue" />
    </div>
  </PanelSection>
</template>

<style scoped>
.invitation {
  gap: var(--gap);
}

.code {
  width: 8.5rem;
}

.words {
  flex: 1 1 18rem;
}

p {
  display: grid;
  gap: 0.3rem;
  overflow-wrap: anywhere;
}
</style>
