<!-- The venue's packs, the uppermost first, and the way to bring another. -->
<script setup lang="ts">
import { FileArchive, FolderOpen, Package, PackagePlus, X } from '@lucide/vue';
import { formatLimit, MAX_PACK_BYTES } from '@podbay/formats';
import { ref, useTemplateRef } from 'vue';
import { isAdmin } from '../../api/session';
import EmptyState from '../../kit/EmptyState.vue';
import NoticeBox from '../../kit/NoticeBox.vue';
import QueryResult from '../../kit/QueryResult.vue';
import { usePacks } from '../api';
import PackCard from './PackCard.vue';
import ProblemList from './ProblemList.vue';
import { usePackChanges } from './use-pack-changes';
import { broughtByDrop, broughtFolder, broughtZip } from './zipping';

const packs = usePacks();
const changes = usePackChanges();
const zipPicker = useTemplateRef('zips');
const folderPicker = useTemplateRef('folder');
const isDraggedOver = ref(false);

function drop({ dataTransfer }: DragEvent): void {
  isDraggedOver.value = false;
  if (dataTransfer && isAdmin.value) changes.upload(broughtByDrop(dataTransfer));
}

/** It is emptied, so that the same can be picked again once it is mended. */
function takeFrom(picker: HTMLInputElement | null): File[] {
  const files = [...(picker?.files ?? [])];
  if (picker) picker.value = '';
  return files;
}

function takeFolder(): void {
  const files = takeFrom(folderPicker.value).map(
    (file) => [file.webkitRelativePath, file] as const,
  );
  const name = files[0]?.[0].split('/')[0];
  if (name) changes.upload([broughtFolder(name, files)]);
}
</script>

<template>
  <div
    class="with-aside packs"
    @dragover.prevent="isDraggedOver = true"
    @dragleave="isDraggedOver = false"
    @drop.prevent="drop"
  >
    <div class="stack">
      <NoticeBox
        v-for="(note, index) in changes.notes"
        :key="index"
        class="note"
        :tone="note.tone"
        :role="note.tone === 'bad' ? 'alert' : 'status'"
      >
        <div class="row said">
          <p>{{ note.text }}</p>
          <button
            class="button quiet icon"
            aria-label="Dismiss"
            @click="changes.notes.splice(index, 1)"
          >
            <X />
          </button>
        </div>
        <ProblemList v-if="note.problems.length > 0" :problems="note.problems" />
      </NoticeBox>
      <NoticeBox v-if="changes.work" tone="live" role="status">
        <p>{{ changes.work.text }}</p>
        <progress v-if="changes.work.sentShare" aria-label="Sent" :value="changes.work.sentShare" />
      </NoticeBox>

      <QueryResult v-slot="{ data }" :query="packs" what="the packs">
        <PackCard
          v-for="pack in data.items.toReversed()"
          :key="pack.id"
          :pack
          @turn="changes.turn(pack, $event)"
          @remove="changes.remove(pack)"
        />
        <EmptyState
          v-if="data.total === 0"
          class="panel"
          :icon="Package"
          title="There are no packs"
        >
          The venue flies what ships with Podbay. A pack adds maps, mechs, badges, gauges, sounds
          and scenarios of your own.
        </EmptyState>
      </QueryResult>
    </div>

    <div class="stack">
      <EmptyState
        v-if="isAdmin"
        :class="['dock', { over: isDraggedOver }]"
        :icon="PackagePlus"
        title="Drop a pack here"
      >
        A zip or a folder, of up to {{ formatLimit(MAX_PACK_BYTES) }}. It is checked whole, and
        refused with every problem by file and line.
        <template #action>
          <button class="button primary" @click="zipPicker?.click()">
            <FileArchive />Choose a zip
          </button>
          <button class="button" @click="folderPicker?.click()"><FolderOpen />A folder</button>
          <input
            ref="zips"
            type="file"
            accept=".zip"
            aria-label="Zips to upload"
            multiple
            hidden
            @change="changes.upload(takeFrom(zipPicker).map(broughtZip))"
          />
          <input
            ref="folder"
            type="file"
            aria-label="Folder to upload"
            webkitdirectory
            hidden
            @change="takeFolder"
          />
        </template>
      </EmptyState>
      <NoticeBox v-else tone="idle"
        >Only an admin can add a pack, switch one off or remove it.</NoticeBox
      >
      <p class="small muted">
        A pack’s file overrides any of the same name in the packs below it, and in what ships. A
        mission that is loaded, and every spool, keeps the content that it has.
      </p>
    </div>
  </div>
</template>

<style scoped>
.packs {
  align-content: start;
  min-height: 60dvh;
}

.dock {
  border: 1px dashed var(--edge);
  border-radius: var(--radius);
  background: var(--well);
}

.over {
  border-color: var(--cyan);
  background: color-mix(in srgb, var(--cyan) 10%, var(--well));
}

.packs .note {
  align-items: start;
}

.note > :deep(.lucide) {
  margin-top: 0.35rem;
}

.said {
  flex-wrap: nowrap;
  justify-content: space-between;
  margin-block: -0.45rem;
}

progress {
  width: 100%;
  margin-top: 0.5rem;
}
</style>
