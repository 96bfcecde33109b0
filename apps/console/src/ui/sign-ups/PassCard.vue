<!-- A pilot's code, to read out or let them scan, and the way to replace it. -->
<script setup lang="ts">
import { RotateCcwKey } from '@lucide/vue';
import { useAction } from '../kit/action';
import QueryResult from '../kit/QueryResult.vue';
import { signUpsApi, usePass } from './api';
import CodedLink from './CodedLink.vue';

const { pilotId, callsign } = defineProps<{ pilotId: number; callsign: string }>();

const pass = usePass(() => pilotId);
const action = useAction();

function replace(): Promise<void> {
  return action.run(() => signUpsApi.replacePass(pilotId), {
    title: `Replace the code of ${callsign}?`,
    consequence: 'The code on every sheet that they have now stops working. Their record stays.',
    action: 'Replace code',
  });
}
</script>

<template>
  <QueryResult v-slot="{ data }" :query="pass" what="the code">
    <CodedLink :url="data.url">
      <strong class="mono">{{ data.code }}</strong>
      <span class="small muted">
        Whoever has this can check in as <bdi>{{ callsign }}</bdi>. Replace it if somebody else has
        seen it.
      </span>
      <template #actions>
        <button type="button" class="button danger" :disabled="action.busy" @click="replace">
          <RotateCcwKey />Replace
        </button>
      </template>
    </CodedLink>
  </QueryResult>
</template>

<style scoped>
strong {
  font-size: 1.5rem;
  letter-spacing: 0.06em;
}
</style>
