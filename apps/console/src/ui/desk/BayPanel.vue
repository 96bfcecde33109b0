<!-- A bay on the desk, lit in the colour of its state, with its three groups: in it, next, and last. -->
<script setup lang="ts">
import type { Desk } from '@podbay/formats';
import { computed } from 'vue';
import PanelSection from '../kit/PanelSection.vue';
import StatusLamp from '../kit/StatusLamp.vue';
import type { Status } from '../kit/tone';
import { isLaunched, statusOf } from '../missions/mission-status';
import SiteLinkTag from '../stations/SiteLinkTag.vue';
import AutoLaunchMenu from './AutoLaunchMenu.vue';
import BeforeLaunch from './BeforeLaunch.vue';
import ChoiceToggle from './ChoiceToggle.vue';
import type { BayView } from './desk-view';
import IdleBay from './IdleBay.vue';
import InFlight from './InFlight.vue';
import LastGroup from './LastGroup.vue';
import NextGroup from './NextGroup.vue';
import { ignoreRepeatClick } from './repeat-click';

const { view } = defineProps<{ desk: Desk; view: BayView }>();

const isJoined = computed(() => view.bays.length > 1);
const ownBays = computed(() => view.bays.filter(({ bay }) => bay.kind === 'venue'));
const remoteBays = computed(() => view.bays.filter(({ bay }) => bay.site !== null));
/** A joined mission goes by the settings of the bay that it was booked in. */
const homeBay = computed(
  () => ownBays.value.find(({ bay }) => !view.loaded || bay.id === view.loaded.bayId)?.bay,
);
const status = computed((): Status =>
  view.loaded ? statusOf(view.loaded) : { label: 'Standing by', tone: 'idle' },
);
</script>

<template>
  <PanelSection
    :title="view.title"
    :class="['bay', `tone-${status.tone}`, { joined: isJoined }]"
    @click.capture="ignoreRepeatClick"
  >
    <template #tools>
      <ChoiceToggle v-if="homeBay" :bay="homeBay" />
      <AutoLaunchMenu v-if="homeBay" :bay="homeBay" />
      <StatusLamp class="state" role="status" :status="status" />
    </template>
    <div :key="view.loaded?.id" class="present">
      <p v-if="remoteBays.length > 0" class="row">
        <SiteLinkTag
          v-for="{ bay } in remoteBays"
          :key="bay.id"
          :bay="bay"
          :stations="view.stations"
        />
      </p>
      <IdleBay v-if="!view.loaded" :view="view" />
      <InFlight v-else-if="isLaunched(view.loaded)" :desk="desk" :mission="view.loaded" />
      <BeforeLaunch v-else :desk="desk" :mission="view.loaded" />
    </div>
    <div class="neighbours">
      <template v-for="{ bay, next, last } in ownBays" :key="bay.id">
        <NextGroup :bay="bay" :next="next" :named="isJoined" />
        <LastGroup :bay="bay" :last="last" :named="isJoined" />
      </template>
    </div>
  </PanelSection>
</template>

<style scoped>
.bay {
  container-type: inline-size;
  display: flex;
  flex-direction: column;
}

.joined {
  grid-column: 1 / -1;
}

.bay:not(.tone-idle) {
  border-color: color-mix(in srgb, var(--tone) 45%, var(--line));
  background:
    linear-gradient(color-mix(in srgb, var(--tone) 9%, transparent), transparent 16rem),
    var(--panel);
}

.state {
  font-size: 1.2rem;
}

.present {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.7rem;
  align-content: start;
  padding: 0.8rem var(--gap);
}

.neighbours {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 1px;
}

@container (width < 40rem) {
  .state {
    font-size: 1rem;
  }

  .bay > :deep(header .button) {
    padding-inline: 0.6em;
    font-size: 0.8rem;
  }
}

/* Bays that stand side by side keep their groups in line. */
@container (width >= 40rem) {
  .neighbours {
    min-height: 9.1rem;
  }
}
</style>
