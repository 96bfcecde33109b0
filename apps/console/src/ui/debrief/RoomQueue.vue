<!-- What a review station has on and what waits there, with the buttons that start, hold and skip. -->
<script setup lang="ts">
import { Hand, Play, SkipForward, X } from '@lucide/vue';
import type { ReviewCommand, ReviewState, Station } from '@podbay/formats';
import { computed } from 'vue';
import { ignoreRepeatClick } from '../desk/repeat-click';
import { useAction } from '../kit/action';
import { debriefApi } from './api';

const { station, room } = defineProps<{ station: Station; room: ReviewState }>();

const action = useAction();
const give = (command: ReviewCommand): Promise<void> =>
  action.run(() => debriefApi.command(station.id, command));

const isOwed = computed(() => ['opening', 'ready', 'debrief'].includes(room.phase));
const isRunning = computed(() => room.phase === 'debrief' && !room.paused);
const startLabel = computed(() => {
  if (!room.on || isOwed.value) return room.isHeld && !room.on ? 'Release' : 'Start';
  return room.isHeld ? 'Release' : 'Again';
});
</script>

<template>
  <div class="room" @click.capture="ignoreRepeatClick">
    <div v-if="room.on" class="on">
      <bdi class="title">{{ room.on.title }}</bdi>
      <p class="names muted small">
        <bdi v-for="callsign in room.on.callsigns" :key="callsign">{{ callsign }}</bdi>
      </p>
      <progress
        v-if="room.phase === 'debrief'"
        aria-label="Debrief"
        :value="room.seconds"
        :max="room.lengthSeconds"
      />
    </div>
    <p v-else class="muted small">The next mission to end in its bay is debriefed here.</p>
    <p v-if="room.failure" class="failure small" role="alert">{{ room.failure }}</p>
    <div class="buttons">
      <button
        :class="['button', { go: room.isHeld || room.phase === 'ready' }]"
        :disabled="isRunning || (!room.on && !room.isHeld)"
        @click="give({ type: 'start' })"
      >
        <Play />{{ startLabel }}
      </button>
      <button class="button" :disabled="room.isHeld" @click="give({ type: 'hold' })">
        <Hand />Hold
      </button>
      <button
        class="button"
        :disabled="!room.on"
        @click="give({ type: 'skip', spool: room.on?.spool ?? undefined })"
      >
        <SkipForward />Skip
      </button>
    </div>
    <ol v-if="room.waiting.length > 0" aria-label="Waiting">
      <li v-for="({ spool, title }, place) in room.waiting" :key="place">
        <span class="eyebrow">{{ place === 0 ? 'Next' : 'Then' }}</span>
        <bdi class="title">{{ title }}</bdi>
        <button
          class="button icon quiet"
          :aria-label="`Start ${title} now`"
          title="Start it now"
          @click="give({ type: 'start', spool })"
        >
          <Play />
        </button>
        <button
          class="button icon quiet"
          :aria-label="`Skip ${title}`"
          title="Skip it"
          @click="give({ type: 'skip', spool })"
        >
          <X />
        </button>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.room,
.on {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
}

.on {
  gap: 0.1rem;
}

.title,
.names {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.title {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
}

.names bdi:not(:last-child) {
  margin-right: 0.7em;
}

progress {
  width: 100%;
  height: 0.25rem;
  margin-top: 0.3rem;
  border: 0;
  background: var(--line);
  appearance: none;

  &::-webkit-progress-bar {
    background: none;
  }

  &::-webkit-progress-value {
    background: var(--cyan);
  }
}

.failure {
  color: var(--red);
  overflow-wrap: anywhere;
}

.buttons {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.35rem;
}

.buttons .button {
  padding-inline: 0.5em;
  font-size: 0.8rem;
}

li {
  display: grid;
  grid-template-columns: 3rem minmax(0, 1fr) auto auto;
  align-items: center;
  border-top: 1px solid var(--line);
}

li .title {
  font-size: 1rem;
}
</style>
