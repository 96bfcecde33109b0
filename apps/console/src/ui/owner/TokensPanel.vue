<!-- The API tokens: make one, read it that once, and revoke it. -->
<script setup lang="ts">
import { KeySquare, Plus, Trash2 } from '@lucide/vue';
import type { NewToken, Token } from '@podbay/formats';
import { ref, shallowRef } from 'vue';
import { useAction } from '../kit/action';
import EmptyState from '../kit/EmptyState.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import AccessTable from './AccessTable.vue';
import { ownerApi, useTokens } from './api';
import TokenDialog from './TokenDialog.vue';

const tokens = useTokens();
const action = useAction();

const isMaking = ref(false);
const made = shallowRef<NewToken>();

function revoke({ id, name }: Token): Promise<void> {
  return action.run(() => ownerApi.revokeToken(id), {
    title: `Revoke ${name}?`,
    consequence: 'Whatever uses this token stops working at once.',
    action: 'Revoke token',
  });
}

function selectAll({ target }: FocusEvent): void {
  (target as HTMLInputElement).select();
}
</script>

<template>
  <PanelSection title="API tokens">
    <template #tools>
      <button class="button" @click="isMaking = true"><Plus />Make token</button>
    </template>
    <QueryResult v-slot="{ data }" :query="tokens" what="the tokens">
      <NoticeBox
        v-if="made && data.items.some(({ id }) => id === made?.id)"
        tone="good"
        role="status"
      >
        <p>
          Copy the token for <bdi>{{ made.name }}</bdi>. It is shown only this once.
        </p>
        <input
          class="input mono small secret"
          readonly
          aria-label="The token"
          :value="made.secret"
          @focus="selectAll"
        />
      </NoticeBox>
      <AccessTable v-if="data.total > 0" v-slot="{ row }" label="API tokens" :rows="data.items">
        <button
          class="button quiet icon"
          title="Revoke"
          :aria-label="`Revoke ${row.name}`"
          @click="revoke(row)"
        >
          <Trash2 />
        </button>
      </AccessTable>
      <EmptyState v-else :icon="KeySquare" title="There are no tokens">
        A token lets a script, such as your booking site or <code>podbay drill</code>, call the
        console.
      </EmptyState>
    </QueryResult>
    <TokenDialog v-if="isMaking" @made="made = $event" @close="isMaking = false" />
  </PanelSection>
</template>

<style scoped>
.secret {
  margin-block: 0.5rem 0.25rem;
}
</style>
