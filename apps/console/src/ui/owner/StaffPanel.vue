<!-- The staff's accounts: add, change and remove them. -->
<script setup lang="ts">
import { KeyRound, LogOut, Pencil, Plus, Trash2 } from '@lucide/vue';
import type { StaffMember } from '@podbay/formats';
import { computed, shallowRef } from 'vue';
import { session } from '../api/session';
import { useAction } from '../kit/action';
import PanelSection from '../kit/PanelSection.vue';
import QueryResult from '../kit/QueryResult.vue';
import AccessTable from './AccessTable.vue';
import { ownerApi, useStaff } from './api';
import ResetPasswordDialog from './ResetPasswordDialog.vue';
import StaffDialog from './StaffDialog.vue';

const staff = useStaff();
const action = useAction();
const ownName = computed(() => session.value?.user?.name);

const editing = shallowRef<{ member?: StaffMember }>();
const resetting = shallowRef<StaffMember>();

function signOut({ id, name }: StaffMember): Promise<void> {
  return action.run(() => ownerApi.signOutStaff(id), {
    title: `End every session of ${name}?`,
    consequence: 'Each screen that is signed in to this account asks for its password again.',
    action: 'End sessions',
  });
}

function remove({ id, name }: StaffMember): Promise<void> {
  const who = name === ownName.value ? 'You are' : 'They are';
  return action.run(() => ownerApi.removeStaff(id), {
    title: `Remove ${name}?`,
    consequence: `${who} signed out at once, on every screen. The log keeps what was done.`,
    action: 'Remove account',
  });
}
</script>

<template>
  <PanelSection title="Accounts">
    <template #tools>
      <button class="button" @click="editing = {}"><Plus />Add account</button>
    </template>
    <QueryResult v-slot="{ data }" :query="staff" what="the staff">
      <AccessTable v-slot="{ row }" label="Accounts" :rows="data.items" :own-name="ownName">
        <button
          v-if="row.name !== ownName"
          class="button quiet icon"
          title="Reset password"
          :aria-label="`Reset the password of ${row.name}`"
          @click="resetting = row"
        >
          <KeyRound />
        </button>
        <button
          class="button quiet icon"
          title="Sign out everywhere"
          :aria-label="`End every session of ${row.name}`"
          @click="signOut(row)"
        >
          <LogOut />
        </button>
        <button
          class="button quiet icon"
          title="Edit"
          :aria-label="`Edit ${row.name}`"
          @click="editing = { member: row }"
        >
          <Pencil />
        </button>
        <button
          class="button quiet icon"
          title="Remove"
          :aria-label="`Remove ${row.name}`"
          @click="remove(row)"
        >
          <Trash2 />
        </button>
      </AccessTable>
    </QueryResult>
    <StaffDialog v-if="editing" :member="editing.member" @close="editing = undefined" />
    <ResetPasswordDialog v-if="resetting" :member="resetting" @close="resetting = undefined" />
  </PanelSection>
</template>
