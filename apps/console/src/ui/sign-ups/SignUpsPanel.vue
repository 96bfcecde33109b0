<!-- Whether guests may check themselves in on their phones, and the address that they go to. -->
<script setup lang="ts">
import { DoorClosed, DoorOpen } from '@lucide/vue';
import { useVenue } from '../api/queries';
import { isAdmin } from '../api/session';
import { useAction } from '../kit/action';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import ReachWarning from '../settings/ReachWarning.vue';
import { signUpsApi, useSignUpSettings } from './api';
import CodedLink from './CodedLink.vue';
import PassButton from './PassButton.vue';

const { data: venue } = useVenue();
const settings = useSignUpSettings();
const action = useAction();
</script>

<template>
  <PanelSection title="Self check-in">
    <template #tools>
      <StatusLamp
        v-if="settings.data.value"
        :status="
          settings.data.value.isOpen
            ? { label: 'On', tone: 'good' }
            : { label: 'Off', tone: 'idle' }
        "
      />
    </template>
    <QueryResult v-slot="{ data }" :query="settings" what="self check-in">
      <div class="stack padded">
        <CodedLink :url="data.url">
          <a class="mono" :href="data.url" target="_blank">{{ data.url }}</a>
          <span class="small muted">
            While it is on, the lobby board shows this code. Guests pick a callsign, a mech and a
            level on their phones, and wait on the desk for you to confirm them.
            <template v-if="!isAdmin">Only an admin can switch it.</template>
          </span>
          <template #actions>
            <button
              v-if="isAdmin"
              class="button"
              @click="action.run(() => signUpsApi.setOpen(!data.isOpen))"
            >
              <template v-if="data.isOpen"><DoorClosed />Close check-in</template>
              <template v-else><DoorOpen />Open check-in</template>
            </button>
            <PassButton />
          </template>
        </CodedLink>
        <ReachWarning v-if="venue" :venue />
      </div>
    </QueryResult>
  </PanelSection>
</template>
