<!-- Checks a group in: callsigns on the left, their mission on the right, and a key to send them. -->
<script setup lang="ts">
import { Gamepad2, PartyPopper } from '@lucide/vue';
import { computed, onBeforeUnmount, useTemplateRef } from 'vue';
import { RouterLink } from 'vue-router';
import { useCatalog } from '../api/queries';
import EmptyState from '../kit/EmptyState.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import { counted } from '../kit/words';
import WithDesk from '../shell/WithDesk.vue';
import { clearDraft, draft } from './draft';
import { assignTeams, draftMembers } from './draft-teams';
import MissionPanel from './MissionPanel.vue';
import SeatList from './SeatList.vue';
import { useSpareCallsigns } from './spare-callsigns';
import TeamBoard from './TeamBoard.vue';
import { useCheckIn } from './use-check-in';

const catalogQuery = useCatalog();
const { group, openings } = useCheckIn(() => catalogQuery.data.value, startAfresh);
const spares = useSpareCallsigns(() => draft.seats.map(({ callsign }) => callsign));

const list = useTemplateRef('list');
const mission = useTemplateRef('mission');
const sendButton = useTemplateRef('sendButton');

const headcount = computed(() => {
  const bots = (group.settings?.fillTo ?? 0) - group.pilots;
  const pilots = counted(group.pilots, 'pilot');
  return bots > 0 ? `${pilots} and ${counted(bots, 'bot')}` : pilots;
});
const warning = computed(() => {
  if (group.pilots > group.capacity) {
    return `There are ${counted(group.capacity, 'pod')} in service. Take some pilots off, or make them a party.`;
  }
  if (!group.opening) return undefined;
  const { name, site, pods, bayIds } = group.opening;
  if (group.pilots > pods.length) {
    return `${name} seats ${pods.length}. Choose a SiteLink, take some pilots off, or make them a party.`;
  }
  if (bayIds.length === 1) return undefined;
  return site === null
    ? 'Too many for one bay, so bays are joined for this mission.'
    : `Check that each pilot is beside the right pod: some pods are at ${site}.`;
});

function startAfresh(): void {
  clearDraft();
  spares.refresh();
  void list.value?.focus();
}

function send(): void {
  const faulty = group.faults.findIndex(Boolean);
  if (faulty >= 0 || group.pilots === 0) void list.value?.focus(faulty);
  else group.send();
}

function onKey(event: KeyboardEvent): void {
  if (document.querySelector('.dialog')) return;
  if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    send();
  } else if (event.key === 'F2') void list.value?.focus();
  else mission.value?.onKey(event);
}
addEventListener('keydown', onKey);
onBeforeUnmount(() => removeEventListener('keydown', onKey));
</script>

<template>
  <h1 class="visually-hidden">Check-in</h1>
  <WithDesk>
    <EmptyState v-if="group.capacity === 0" class="panel" :icon="Gamepad2" title="No pods to seat">
      Pair a pod, or put one back in service, and groups can be checked in here.
      <template #action>
        <RouterLink class="button primary" to="/stations">Go to stations</RouterLink>
      </template>
    </EmptyState>
    <QueryResult v-else v-slot="{ data: catalog }" :query="catalogQuery" what="the missions">
      <div class="check-in">
        <PanelSection title="Check-in">
          <template #tools>
            <input
              v-model="draft.title"
              class="input title"
              aria-label="Group name"
              placeholder="Group name, if any"
              maxlength="60"
            />
            <button class="button quiet" :disabled="group.pilots === 0" @click="startAfresh">
              Clear
            </button>
            <RouterLink class="button" to="/parties"><PartyPopper />Party</RouterLink>
          </template>
          <SeatList
            ref="list"
            v-model="draft.seats"
            :pods="group.opening?.pods ?? []"
            :capacity="group.capacity"
            :catalog
            :teams="group.teams"
            :spare="spares.next.value"
            :faults="group.faults"
            @full="sendButton?.focus()"
          />
          <TeamBoard
            v-if="group.settings && group.teams.length > 0 && group.pilots > 0"
            :members="draftMembers(group.settings, group.teams, catalog)"
            :usual-teams="group.teams"
            :catalog
            @assign="assignTeams"
          />
          <ul class="row small muted keys">
            <li><kbd>Enter</kbd> take the callsign</li>
            <li><kbd>↓</kbd> returning pilot</li>
            <li><kbd>↑</kbd> back</li>
            <li><kbd>Shift</kbd> <kbd>Del</kbd> remove</li>
          </ul>
        </PanelSection>

        <MissionPanel
          ref="mission"
          class="aside"
          :group
          :catalog
          :openings="openings.data.value ?? []"
        >
          <NoticeBox v-if="group.refusal ?? openings.error.value" tone="bad" role="alert">
            {{ group.refusal ?? openings.error.value?.message }}
          </NoticeBox>
          <NoticeBox v-else-if="warning" tone="busy" role="status">{{ warning }}</NoticeBox>
          <div class="send">
            <button ref="sendButton" class="button primary large" @click="send">
              {{ group.opening?.ahead === 0 ? 'Load now' : 'Add to queue' }}
            </button>
            <p class="small muted">
              <span>{{ headcount }}</span>
              <span><kbd>Ctrl</kbd> <kbd>Enter</kbd></span>
            </p>
          </div>
        </MissionPanel>
      </div>
    </QueryResult>
  </WithDesk>
</template>

<style scoped>
.check-in {
  display: grid;
  gap: var(--gap);
  align-items: start;
  width: min(100%, 84rem);
  margin-inline: auto;

  @media (width >= 60rem) {
    grid-template-columns: minmax(0, 1fr) clamp(18rem, 27vw, 24rem);

    .aside {
      position: sticky;
      top: 5.5rem;
    }
  }
}

.title {
  width: 11.5rem;
}

.keys {
  gap: 0.4rem 1.4rem;
  padding: 0.7rem var(--gap);
}

.send {
  display: grid;
  gap: 0.5rem;

  p {
    display: flex;
    justify-content: space-between;
  }
}
</style>
