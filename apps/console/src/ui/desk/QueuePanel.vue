<!-- The queued missions, the next to fly first. -->
<script setup lang="ts">
import { ListOrdered } from '@lucide/vue';
import type { Desk, MissionView } from '@podbay/formats';
import { computed } from 'vue';
import { VueDraggable, type SortableEvent } from 'vue-draggable-plus';
import { consoleNowMs } from '../api/live-desk';
import EmptyState from '../kit/EmptyState.vue';
import PanelSection from '../kit/PanelSection.vue';
import MoveGrip from '../timeline/MoveGrip.vue';
import { sorted, stepped } from '../timeline/moves';
import QueuedMission from '../timeline/QueuedMission.vue';
import { useMover } from '../timeline/use-mover';
import { queueOf } from './desk-view';

const { desk } = defineProps<{ desk: Desk }>();

const move = useMover();
const queue = computed(() => queueOf(desk));

// The desk can change during a drag, and the indices are of the list as it was.
let held: MissionView[] = [];

function drop({ oldIndex = 0, newIndex = 0 }: SortableEvent): void {
  const mission = held[oldIndex];
  if (mission) move(mission, sorted(held, oldIndex, newIndex));
}
</script>

<template>
  <PanelSection title="Up next">
    <template #tools>
      <p v-if="queue.length > 0" class="eyebrow">{{ queue.length }} queued</p>
    </template>
    <EmptyState v-if="queue.length === 0" :icon="ListOrdered" title="The queue is empty">
      Walk-ins and bookings wait here, each with the time that it should start.
    </EmptyState>
    <VueDraggable
      v-else
      :model-value="queue"
      tag="ol"
      handle=".grip"
      ghost-class="ghost"
      :animation="120"
      force-fallback
      @start="held = queue"
      @end="drop"
    >
      <li v-for="mission in queue" :key="mission.id" :aria-label="`Mission ${mission.id}`">
        <QueuedMission :mission="mission" :bays="desk.bays">
          <MoveGrip
            v-if="!mission.startsAt"
            :mission="mission"
            @step="move(mission, stepped(mission, $event, queue, consoleNowMs()))"
          />
        </QueuedMission>
      </li>
    </VueDraggable>
  </PanelSection>
</template>

<style scoped>
li {
  background: var(--panel);
}

li + li {
  border-top: 1px solid var(--line);
}

.ghost {
  opacity: 0.35;
}

.grip {
  min-height: 2.25rem;
  margin-left: auto;
}
</style>
