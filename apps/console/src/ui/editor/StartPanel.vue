<!-- When the mission starts, and the button that sends it to the console. -->
<script setup lang="ts">
import { writeEgg, type CrewEntry, type Egg, type MissionView } from '@podbay/formats';
import { useMutation } from '@tanstack/vue-query';
import { computed, reactive, ref } from 'vue';
import { useRouter } from 'vue-router';
import { consoleNowMs } from '../api/live-desk';
import { api } from '../api/routes';
import NoticeBox from '../kit/NoticeBox.vue';
import PanelSection from '../kit/PanelSection.vue';
import SegmentedChoice from '../kit/SegmentedChoice.vue';
import TextField from '../kit/TextField.vue';
import { toast } from '../kit/toasts';
import { useVenueTime } from '../kit/venue-time';
import { bookingFault, bookingOf, startsAt, type When } from './booking';
import type { Verdict } from './draft';

const { verdict, bayId, crew, rated, editing, source } = defineProps<{
  verdict: Verdict;
  bayId: number | undefined;
  crew: CrewEntry[];
  hasMechs: boolean;
  rated: boolean;
  editing?: MissionView;
  /** The mission that the form was filled from. */
  source?: MissionView;
}>();

const STARTS: Record<When, { label: string; effect: string; action: string }> = {
  now: {
    label: 'Now',
    effect: 'Sends the egg to every station. You launch it from the desk.',
    action: 'Load now',
  },
  'walk-in': {
    label: 'Walk-in',
    effect: 'Loads itself when it is first in the queue and its bay is free.',
    action: 'Queue walk-in',
  },
  queue: {
    label: 'Queue',
    effect: 'Waits on the desk until you load it.',
    action: 'Add to queue',
  },
  later: {
    label: 'At a set time',
    effect: 'Loads itself then. You launch it from the desk.',
    action: 'Schedule',
  },
};
const CHOICES = (['now', 'walk-in', 'queue', 'later'] as const).map((value) => ({
  value,
  ...STARTS[value],
}));

const router = useRouter();
const { timeZone } = useVenueTime();
const now = (): Date => new Date(consoleNowMs());
const title = ref(source?.title ?? '');
const booking = reactive(bookingOf(editing, now(), timeZone.value));
const timeFault = computed(() => bookingFault(booking, now(), timeZone.value, editing));
const action = computed(() =>
  editing && booking.when !== 'now' ? 'Save changes' : STARTS[booking.when].action,
);

const { mutate, isPending, error } = useMutation({
  mutationFn: async (egg: Egg) => {
    const mission = {
      // As text, so that the console fills nothing in and flies the egg that is shown.
      egg: writeEgg(egg),
      bayId,
      title: title.value.trim() || null,
      startsAt: startsAt(booking, timeZone.value, editing),
      autoLoad: booking.when === 'walk-in',
      crew,
      rated,
    };
    const { id } = await (editing ? api.reschedule(editing.id, mission) : api.schedule(mission));
    if (booking.when === 'now') {
      await api.command(id, 'load').catch(({ message }: Error) => {
        toast('busy', `Mission ${id} is in the queue. ${message}`);
      });
    }
    await router.push('/');
  },
});
</script>

<template>
  <PanelSection title="Start">
    <div class="stack padded">
      <TextField
        v-model="title"
        label="Group"
        placeholder="Optional, such as Sam’s birthday"
        maxlength="60"
      />
      <SegmentedChoice v-model="booking.when" label="When" :choices="CHOICES" />
      <TextField
        v-if="booking.when === 'later'"
        v-model="booking.localTime"
        label="Start time"
        type="datetime-local"
        :hint="`In ${timeZone} time`"
        :fault="timeFault"
      />
      <p class="muted small">
        <template v-if="!hasMechs"
          >Nobody is flying yet. Under Crew, tick a pod or add a bot.</template
        >
        <template v-else-if="'fault' in verdict"
          >The egg cannot be flown yet. Its fault is shown below.</template
        >
        <template v-else>{{ STARTS[booking.when].effect }}</template>
      </p>
      <NoticeBox v-if="error" tone="bad" role="alert">{{ error.message }}</NoticeBox>
      <button
        class="button primary large"
        :disabled="'fault' in verdict || Boolean(timeFault) || isPending"
        @click="'egg' in verdict && mutate(verdict.egg)"
      >
        {{ action }}
      </button>
    </div>
  </PanelSection>
</template>

<style scoped>
.stack {
  gap: 0.8rem;
}

.stack :deep([role='radio']) {
  padding-inline: 0.4rem;
}
</style>
