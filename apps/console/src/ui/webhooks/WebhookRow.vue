<!-- One receiver: how it is faring, what it gets, and what can be done with it. -->
<script setup lang="ts">
import { Ellipsis, KeyRound, Pencil, Power, Send, Trash2 } from '@lucide/vue';
import type { Webhook, WebhookWithSecret } from '@podbay/formats';
import { computed } from 'vue';
import { useAction } from '../kit/action';
import ActionMenu from '../kit/ActionMenu.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import type { Offer } from '../kit/offer';
import StatusLamp from '../kit/StatusLamp.vue';
import { toast } from '../kit/toasts';
import { counted } from '../kit/words';
import { webhooksApi } from './api';
import { eventLabel, webhookStatus } from './words';

const { webhook } = defineProps<{
  webhook: Webhook;
  isChosen: boolean;
  /** Only while it is new. */
  secret: string | undefined;
}>();
const emit = defineEmits<{
  choose: [];
  edit: [];
  reveal: [webhook: WebhookWithSecret];
  conceal: [];
}>();

const action = useAction();
const testing = useAction();
/** The rest of a URL may be a secret, and customers can see the desk's screen. */
const origin = computed(() => (URL.canParse(webhook.url) ? new URL(webhook.url).origin : ''));

const offers = computed((): Offer[] => [
  { label: 'Edit', icon: Pencil, run: () => emit('edit') },
  { label: webhook.isOn ? 'Switch off' : 'Switch on', icon: Power, run: toggle },
  { label: 'Replace secret', icon: KeyRound, run: replaceSecret },
  { label: 'Delete', icon: Trash2, run: remove, destroys: true },
]);

function toggle(): Promise<void> {
  const { id, name, isOn, waiting } = webhook;
  const question = {
    title: `Switch off ${name}?`,
    consequence: `It loses ${counted(waiting, 'waiting event')}.`,
    action: 'Switch off',
  };
  const work = (): Promise<unknown> => webhooksApi.change(id, { isOn: !isOn });
  return action.run(work, isOn && waiting > 0 ? question : undefined);
}

function replaceSecret(): Promise<void> {
  return action.run(async () => emit('reveal', await webhooksApi.replaceSecret(webhook.id)), {
    title: `Replace the secret of ${webhook.name}?`,
    consequence: 'From now on events are signed with the new one, so give it to the receiver.',
    action: 'Replace secret',
  });
}

function remove(): Promise<void> {
  return action.run(() => webhooksApi.remove(webhook.id), {
    title: `Delete ${webhook.name}?`,
    consequence: 'It is sent nothing more, and its secret and its deliveries are forgotten.',
    action: 'Delete webhook',
  });
}

async function test(): Promise<void> {
  emit('choose');
  const { state, outcome } = await webhooksApi.test(webhook.id);
  if (state === 'delivered') toast('good', `${webhook.name} took the test.`);
  else toast('bad', `The test of ${webhook.name} failed. ${outcome}.`);
}

function selectAll({ target }: FocusEvent): void {
  (target as HTMLInputElement).select();
}
</script>

<template>
  <li :class="{ chosen: isChosen }">
    <button class="about" :aria-current="isChosen" @click="emit('choose')">
      <span class="row">
        <bdi class="name">{{ webhook.name }}</bdi>
        <StatusLamp :status="webhookStatus(webhook)" />
        <span v-if="webhook.waiting > 0" class="small muted">{{ webhook.waiting }} waiting</span>
      </span>
      <span class="mono small muted">{{ origin }}</span>
      <span class="row events">
        <span v-for="type in webhook.events" :key="type" class="tag">{{ eventLabel(type) }}</span>
      </span>
    </button>
    <button
      class="button"
      :aria-label="`Send a test to ${webhook.name}`"
      :disabled="testing.busy"
      @click="testing.run(test)"
    >
      <Send />{{ testing.busy ? 'Sending' : 'Test' }}
    </button>
    <ActionMenu :offers class="quiet icon" :aria-label="`More for ${webhook.name}`">
      <Ellipsis />
    </ActionMenu>
    <NoticeBox v-if="secret" class="secret" tone="good" role="status">
      <div class="advice">
        <p>Give this secret to the receiver. It is shown only this once.</p>
        <button class="button" @click="emit('conceal')">Done</button>
      </div>
      <input
        class="input mono small"
        readonly
        aria-label="The secret"
        :value="secret"
        @focus="selectAll"
      />
    </NoticeBox>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  gap: 0.7rem 0.4rem;
  align-items: center;
  padding: 0.8rem 0.6rem 0.9rem var(--gap);
}

li + li {
  border-top: 1px solid var(--line);
}

.chosen {
  background: color-mix(in srgb, var(--cyan) 5%, transparent);
  box-shadow: inset 3px 0 var(--cyan);
}

.about {
  display: grid;
  gap: 0.15rem;
  padding: 0;
  border: 0;
  background: none;
  text-align: left;
  overflow-wrap: anywhere;
  cursor: pointer;
}

.name {
  font-family: var(--font-display);
  font-size: 1.15rem;
  font-weight: 700;
}

.events {
  gap: 0.3rem;
  margin-top: 0.3rem;
}

.secret {
  grid-column: 1 / -1;
}

.advice {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  justify-content: space-between;
  margin-bottom: 0.5rem;
}
</style>
