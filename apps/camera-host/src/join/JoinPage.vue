<!-- `/join`: guests check in on their own phones, and follow their requests to a pod. -->
<script setup lang="ts">
import { DoorClosed, UserPlus, WifiOff } from '@lucide/vue';
import type { SignUpChoice } from '@podbay/formats';
import { ownName, PodbayLogo } from '@podbay/render/screens';
import { onUnmounted, shallowRef, watch, watchEffect } from 'vue';
import './join.css';
import JoinForm from './JoinForm.vue';
import TicketCard from './TicketCard.vue';
import { useVisit, type Ticket } from './use-visit';

interface Draft {
  start?: SignUpChoice;
  linkedCode?: string;
}

const visit = useVisit();
/** Undefined shows this phone's requests, if it has any. */
const draft = shallowRef<Draft>();
const formNumber = shallowRef(0);

function openForm(fresh: Draft | undefined): void {
  draft.value = fresh;
  formNumber.value++;
  scrollTo(0, 0);
  // A code stays in the address only until it has been used, or turned down.
  if (!fresh?.linkedCode) history.replaceState(null, '', location.pathname);
}

function readLink(): void {
  const linkedCode = new URLSearchParams(location.hash.slice(1)).get('code');
  if (linkedCode) openForm({ linkedCode });
}

function tryAgain({ key, progress }: Ticket): void {
  visit.forget(key);
  openForm({ start: progress });
}

/** What was tapped has gone, so a second tap would land on whatever has taken its place. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1 && (event.target as Element).closest('article')) event.stopPropagation();
}

readLink();
addEventListener('hashchange', readLink);
onUnmounted(() => removeEventListener('hashchange', readLink));
watch(
  () => visit.nextKey,
  () => openForm(undefined),
);
watchEffect(() => (document.title = `Check in · ${visit.offer?.venueName ?? 'Podbay'}`));
</script>

<template>
  <main class="join" @click.capture="ignoreSecondTap">
    <header class="masthead">
      <PodbayLogo />
      <bdi class="eyebrow">{{ ownName(visit.offer?.venueName) }}</bdi>
    </header>
    <template v-if="visit.offer || (visit.isShut && visit.tickets.length > 0)">
      <p v-if="visit.trouble" class="fault" role="alert">{{ visit.trouble }}</p>
      <JoinForm
        v-if="visit.offer && (draft || visit.tickets.length === 0)"
        :key="formNumber"
        :mechs="visit.offer.mechs"
        :is-for-friend="visit.tickets.length > 0"
        :start="draft?.start"
        :linked-code="draft?.linkedCode"
        :ask="visit.ask"
        @back="openForm(undefined)"
        @restart="openForm({})"
      />
      <template v-else>
        <h1>Your check-in</h1>
        <TicketCard
          v-for="ticket in visit.tickets"
          :key="ticket.key"
          :progress="ticket.progress"
          :mechs="visit.offer?.mechs ?? []"
          :withdraw="() => visit.withdraw(ticket.key)"
          @again="tryAgain(ticket)"
          @done="visit.forget(ticket.key)"
        />
        <button v-if="visit.offer" class="button" @click="openForm({})">
          <UserPlus />Add a friend
        </button>
      </template>
    </template>
    <div v-else class="notice" role="status">
      <template v-if="visit.isShut">
        <DoorClosed />
        <h1>Ask at the desk</h1>
        <p class="hint">Self check-in is switched off just now. The crew will find you a pod.</p>
      </template>
      <template v-else-if="visit.trouble">
        <WifiOff />
        <h1>Still trying</h1>
        <p class="hint">{{ visit.trouble }}</p>
      </template>
      <h1 v-else class="eyebrow">Opening check-in…</h1>
    </div>
  </main>
</template>

<style scoped>
.masthead {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;

  > :first-child {
    flex: none;
  }

  bdi {
    text-align: right;
  }
}

.notice {
  display: grid;
  flex: 1;
  gap: 0.6rem;
  place-content: center;
  justify-items: center;
  padding: 0 1.5rem 15dvh;
  text-align: center;

  svg {
    width: 3.5rem;
    height: 3.5rem;
    color: var(--amber);
    stroke-width: 1.25;
  }
}
</style>
