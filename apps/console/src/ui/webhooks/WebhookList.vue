<!-- The receivers, beside the deliveries of whichever is chosen. -->
<script setup lang="ts">
import { Plus, Webhook as WebhookIcon } from '@lucide/vue';
import type { Webhook, WebhookWithSecret } from '@podbay/formats';
import { computed, ref, shallowRef } from 'vue';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { useWebhooks } from './api';
import DeliveriesPanel from './DeliveriesPanel.vue';
import WebhookDialog from './WebhookDialog.vue';
import WebhookRow from './WebhookRow.vue';

const webhooks = useWebhooks();
const chosenId = ref<number>();
const form = shallowRef<{ editing?: Webhook }>();
const revealed = shallowRef<WebhookWithSecret>();

const chosen = computed(() => {
  const items = webhooks.data.value?.items ?? [];
  return items.find(({ id }) => id === chosenId.value) ?? items[0];
});

function reveal(webhook: WebhookWithSecret): void {
  revealed.value = webhook;
  chosenId.value = webhook.id;
}
</script>

<template>
  <div :class="chosen ? 'with-aside columns' : 'stack'">
    <PanelSection title="Receivers">
      <template #tools>
        <button class="button primary" @click="form = {}"><Plus />Add webhook</button>
      </template>
      <QueryResult v-slot="{ data }" :query="webhooks" what="the webhooks">
        <ul v-if="data.total > 0">
          <WebhookRow
            v-for="webhook in data.items"
            :key="webhook.id"
            :webhook
            :is-chosen="webhook.id === chosen?.id"
            :secret="webhook.id === revealed?.id ? revealed.secret : undefined"
            @choose="chosenId = webhook.id"
            @edit="form = { editing: webhook }"
            @reveal="reveal"
            @conceal="revealed = undefined"
          />
        </ul>
        <EmptyState v-else :icon="WebhookIcon" title="There are no webhooks">
          Give the console a URL, and it sends a signed message there as each mission loads, starts
          and ends. No mission ever waits for the answer.
        </EmptyState>
      </QueryResult>
    </PanelSection>
    <DeliveriesPanel v-if="chosen" :key="chosen.id" :webhook="chosen" />
  </div>
  <WebhookDialog v-if="form" :editing="form.editing" @added="reveal" @close="form = undefined" />
</template>

<style scoped>
.columns {
  --aside: 54%;
}
</style>
