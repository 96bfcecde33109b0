<!-- The roster, today's guests and the blocklist. A file's preview takes their place. -->
<script setup lang="ts">
import { FileDown, FileUp, Plus, Trophy } from '@lucide/vue';
import { ref, shallowRef, useTemplateRef, watch } from 'vue';
import { RouterLink } from 'vue-router';
import PageHeader from '../kit/PageHeader.vue';
import SegmentedChoice from '../kit/SegmentedChoice.vue';
import { EXPORT_URL } from './api';
import BlocklistPanel from './BlocklistPanel.vue';
import GuestsToday from './GuestsToday.vue';
import PilotDialog from './PilotDialog.vue';
import RosterImport from './RosterImport.vue';
import RosterList from './RosterList.vue';

const LISTS = [
  { value: 'roster', label: 'Roster' },
  { value: 'guests', label: "Today's guests" },
  { value: 'blocklist', label: 'Blocklist' },
] as const;

const shown = ref<(typeof LISTS)[number]['value']>('roster');
const search = ref('');
const offset = ref(0);
watch([shown, search], () => (offset.value = 0));

const isAdding = ref(false);
const picker = useTemplateRef('picker');
const picked = shallowRef<{ file: File; key: symbol }>();

function openPicked(): void {
  const file = picker.value?.files?.[0];
  if (!picker.value || !file) return;
  picked.value = { file, key: Symbol() };
  // Emptied, so that the same file can be picked again once it is mended.
  picker.value.value = '';
}
</script>

<template>
  <input
    ref="picker"
    type="file"
    accept=".csv,.tsv,.txt"
    aria-label="Roster file"
    hidden
    @change="openPicked"
  />
  <RosterImport
    v-if="picked"
    :key="picked.key"
    :file="picked.file"
    @pick="picker?.click()"
    @close="picked = undefined"
  />
  <template v-else>
    <PageHeader
      title="Pilots"
      summary="Everyone who flies here, with their usual mech and experience."
    >
      <RouterLink class="button" to="/leaderboard"><Trophy />Leaderboard</RouterLink>
      <button class="button" @click="picker?.click()"><FileUp />Import</button>
      <a class="button" :href="EXPORT_URL" download><FileDown />Export</a>
      <button class="button accent" @click="isAdding = true"><Plus />Add pilot</button>
    </PageHeader>

    <div class="panel">
      <div class="row tools">
        <SegmentedChoice v-model="shown" label="List" :choices="LISTS" />
        <input
          v-if="shown !== 'blocklist'"
          v-model.trim="search"
          class="input search"
          type="search"
          maxlength="120"
          aria-label="Search pilots"
          :placeholder="
            shown === 'roster' ? 'Search by callsign, name or email' : 'Search by callsign'
          "
        />
      </div>
      <RosterList v-if="shown === 'roster'" v-model="offset" :search />
      <GuestsToday v-else-if="shown === 'guests'" v-model="offset" :search />
      <BlocklistPanel v-else />
    </div>
  </template>

  <PilotDialog v-if="isAdding" @close="isAdding = false" />
</template>

<style scoped>
.tools {
  justify-content: space-between;
  padding: 0.7rem var(--gap);
  border-bottom: 1px solid var(--line);
}

.search {
  max-width: 22rem;
}
</style>
