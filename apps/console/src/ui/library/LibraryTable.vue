<!-- One page of stored spools, with what can be done with each. -->
<script setup lang="ts">
import { Download, Trash2 } from '@lucide/vue';
import { formatClock, marksOf, missionIdOf, spoolName, type SpoolEntry } from '@podbay/formats';
import { RouterLink } from 'vue-router';
import SendToReview from '../debrief/SendToReview.vue';
import { useAction } from '../kit/action';
import { useVenueTime } from '../kit/venue-time';
import { formatSize } from './amounts';
import { libraryApi } from './api';
import PinButton from './PinButton.vue';

defineProps<{ entries: SpoolEntry[] }>();

const action = useAction();
const { formatInstant } = useVenueTime();

function remove({ id, title }: SpoolEntry): Promise<void> {
  return action.run(() => libraryApi.remove(id), {
    title: `Delete ${spoolName(id).toLowerCase()}?`,
    consequence: `${title} leaves the library. Only uploading the file again brings it back.`,
    action: 'Delete',
  });
}
</script>

<template>
  <div class="table-scroll">
    <table class="table" aria-label="Spools">
      <thead>
        <tr class="eyebrow">
          <th scope="col">Spool</th>
          <th scope="col">Map</th>
          <th scope="col">Pilots</th>
          <th scope="col" class="numeric">Length</th>
          <th scope="col"><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="entry in entries" :key="entry.id">
          <td class="which">
            <RouterLink v-if="missionIdOf(entry.id)" class="name" :to="`/history/${entry.id}`">
              {{ spoolName(entry.id) }}
            </RouterLink>
            <span v-else class="name">{{ spoolName(entry.id) }}</span>
            <p v-if="entry.title" class="title small" :title="entry.title">
              <bdi>{{ entry.title }}</bdi>
            </p>
            <p class="muted small">{{ formatInstant(entry.at) }}</p>
          </td>
          <td class="where">
            <p class="map">{{ entry.map.title }}</p>
            <p class="muted small">{{ entry.scenario.title }}</p>
          </td>
          <td>
            <ol class="pilots">
              <li v-for="row in entry.scores" :key="row.name" :style="{ borderColor: row.color }">
                <bdi>{{ row.name }}</bdi> <b v-if="row.rank === 1">{{ row.score }}</b>
              </li>
            </ol>
            <p v-if="marksOf(entry).length > 0" class="row marks">
              <span v-for="mark in marksOf(entry)" :key="mark" class="tag">{{ mark }}</span>
            </p>
          </td>
          <td class="numeric">
            <p>{{ formatClock(entry.durationSeconds) }}</p>
            <p class="muted small size">{{ formatSize(entry.sizeBytes) }}</p>
          </td>
          <td class="actions">
            <button
              v-if="!missionIdOf(entry.id)"
              class="button quiet icon"
              :aria-label="`Delete ${spoolName(entry.id).toLowerCase()}`"
              title="Delete"
              @click="remove(entry)"
            >
              <Trash2 />
            </button>
            <SendToReview :spool="entry.id" compact />
            <a
              class="button quiet icon"
              download
              :href="libraryApi.fileUrl(entry.id)"
              :aria-label="`Download ${spoolName(entry.id).toLowerCase()}`"
              title="Download"
            >
              <Download />
            </a>
            <PinButton class="quiet" :entry />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.which,
.size {
  white-space: nowrap;
}

.where {
  min-width: 9rem;
}

.name,
.map {
  font-family: var(--font-display);
  font-weight: 700;
}

.name {
  font-size: 1.1rem;
  text-decoration: none;
}

.title {
  max-width: 14rem;
  overflow: hidden;
  text-overflow: ellipsis;
}

.pilots {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem 0.9rem;
  font-family: var(--font-display);
  font-weight: 500;
  line-height: 1.15;
}

.pilots li {
  padding-left: 0.45rem;
  border-left: 3px solid;
}

b {
  color: var(--amber);
}

.marks {
  margin-top: 0.45rem;
}
</style>
