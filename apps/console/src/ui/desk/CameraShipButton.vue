<!-- What a camera ship has on air, as the button that opens its controls. -->
<script setup lang="ts">
import { Video } from '@lucide/vue';
import type { MissionView } from '@podbay/formats';
import {
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
  DialogTrigger,
} from 'reka-ui';
import { computed } from 'vue';
import StatusLamp from '../kit/StatusLamp.vue';
import DirectingBoard from './DirectingBoard.vue';
import { onAirStatus, type CameraShip } from './on-air';

const { ship, mission } = defineProps<{ ship: CameraShip; mission: MissionView }>();

const status = computed(() => onAirStatus(ship, mission));
</script>

<template>
  <DialogRoot>
    <DialogTrigger
      :class="['button', 'ship', `tone-${status.tone}`]"
      :title="`Direct ${ship.station.name}`"
    >
      <Video />
      <span class="visually-hidden">Direct {{ ship.station.name }}.</span>
      <span class="words">
        <span :class="{ source: status.callsign }">{{ status.label }}</span>
        <bdi v-if="status.callsign">{{ status.callsign }}</bdi>
      </span>
    </DialogTrigger>
    <DialogPortal>
      <DialogOverlay class="overlay">
        <DialogContent class="dialog panel stack board">
          <header>
            <DialogTitle>Direct {{ ship.station.name }}</DialogTitle>
            <DialogDescription class="row status">
              <StatusLamp :status="status" /><bdi>{{ status.callsign }}</bdi>
            </DialogDescription>
          </header>
          <DirectingBoard :ship="ship" :mission="mission" />
          <div class="row end"><DialogClose class="button">Done</DialogClose></div>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
/* Its words change at every cut, and must not move the buttons beside it. */
.ship {
  flex: 1 1 6rem;
  justify-content: start;
  width: 0;
  max-width: 15rem;
}

.ship > .lucide.lucide {
  display: block;
  color: var(--tone);
}

.words {
  display: grid;
  line-height: 1.2;
  text-align: left;
}

.words > * {
  overflow: hidden;
  text-overflow: ellipsis;
}

.source {
  color: var(--tone);
  font-size: 0.65rem;
}

bdi {
  font-family: var(--font-display);
  font-size: 1.15em;
  font-weight: 700;
  letter-spacing: 0;
  text-transform: none;
}

.board {
  width: min(100%, 54rem);
}

.status {
  min-height: 1.9rem;
  font-size: 1.05rem;
}
</style>
