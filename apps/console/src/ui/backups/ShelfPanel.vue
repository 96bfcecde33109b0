<!-- The backups that the console keeps: take one, save one, and restore one or a file. -->
<script setup lang="ts">
import { Archive, ArchiveRestore, Download, FileUp, Trash2 } from '@lucide/vue';
import type { Backup } from '@podbay/formats';
import { useTemplateRef } from 'vue';
import { useAction } from '../kit/action';
import EmptyState from '../kit/EmptyState.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import type { Tone } from '../kit/tone';
import { useVenueTime } from '../kit/venue-time';
import { formatSize } from '../library/amounts';
import { backupsApi } from './api';
import { useBackupWork } from './use-backup-work';

const KINDS: Record<Backup['kind'], { label: string; tone: Tone }> = {
  nightly: { label: 'Nightly', tone: 'live' },
  manual: { label: 'By hand', tone: 'good' },
  update: { label: 'Before an update', tone: 'busy' },
  other: { label: 'Copied here', tone: 'idle' },
};

defineProps<{ backups: Backup[] }>();

const picker = useTemplateRef('picker');
const { formatInstant } = useVenueTime();
const action = useAction();
const work = useBackupWork();

function restorePicked(): void {
  const file = picker.value?.files?.[0];
  if (!picker.value || !file) return;
  // Emptied, so that the same file can be picked again.
  picker.value.value = '';
  void work.restore(file);
}

function remove(backup: Backup): Promise<void> {
  return action.run(() => backupsApi.remove(backup), {
    title: `Delete ${backup.name}?`,
    consequence: 'It cannot be brought back. The venue’s data stays as it is.',
    action: 'Delete backup',
  });
}
</script>

<template>
  <PanelSection title="Kept on the console">
    <template #tools>
      <input ref="picker" type="file" aria-label="Backup file" hidden @change="restorePicked" />
      <button class="button" :disabled="!!work.doing" @click="picker?.click()">
        <FileUp />Restore a file
      </button>
      <button class="button primary" :disabled="!!work.doing" @click="work.take">
        <Archive />Back up now
      </button>
    </template>
    <NoticeBox v-if="work.doing" tone="live" role="status">
      <p>{{ work.doing }}</p>
      <progress v-if="work.sentShare !== undefined" aria-label="Sent" :value="work.sentShare" />
    </NoticeBox>
    <NoticeBox v-else-if="work.refusal" tone="bad" role="alert">{{ work.refusal }}</NoticeBox>

    <div v-if="backups.length > 0" class="table-scroll">
      <table class="table" aria-label="Backups">
        <thead>
          <tr class="eyebrow">
            <th scope="col">Written</th>
            <th scope="col">Kind</th>
            <th scope="col">Size</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="backup in backups" :key="backup.name">
            <th scope="row">
              {{ formatInstant(backup.writtenAt) }}
              <bdi class="mono small muted name">{{ backup.name }}</bdi>
            </th>
            <td>
              <span :class="['tag', `tone-${KINDS[backup.kind].tone}`]">
                {{ KINDS[backup.kind].label }}
              </span>
            </td>
            <td class="mono small">{{ formatSize(backup.bytes) }}</td>
            <td class="actions">
              <button
                class="button quiet"
                :aria-label="`Restore ${backup.name}`"
                :disabled="!!work.doing"
                @click="work.restore(backup)"
              >
                <ArchiveRestore />Restore
              </button>
              <a
                class="button quiet icon"
                title="Save"
                download
                :aria-label="`Save ${backup.name}`"
                :href="backupsApi.fileUrl(backup)"
              >
                <Download />
              </a>
              <button
                class="button quiet icon"
                title="Delete"
                :aria-label="`Delete ${backup.name}`"
                :disabled="!!work.doing"
                @click="remove(backup)"
              >
                <Trash2 />
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <EmptyState v-else :icon="Archive" title="There are no backups yet">
      Take one now, and save it somewhere other than this machine. Missions can go on meanwhile.
    </EmptyState>
  </PanelSection>
</template>

<style scoped>
.name {
  display: block;
  font-weight: 400;
  overflow-wrap: anywhere;
}

progress {
  width: 100%;
  margin-top: 0.5rem;
}
</style>
