<!-- What can be done to a league night as a whole. -->
<script setup lang="ts">
import { Ban, Download, Ellipsis, Printer, Scale, Shuffle, Trophy, UserPlus } from '@lucide/vue';
import type { League } from '@podbay/formats';
import { computed, ref } from 'vue';
import { useAction } from '../kit/action';
import ActionMenu from '../kit/ActionMenu.vue';
import type { Offer } from '../kit/offer';
import { leaguesApi } from './api';
import LateEntryDialog from './LateEntryDialog.vue';
import { isOn } from './progress';
import RulesDialog from './RulesDialog.vue';

const { night } = defineProps<{ night: League }>();
const action = useAction();
const dialog = ref<'entry' | 'rules'>();

const offers = computed((): Offer[] => {
  const { stage, heatsLeft, finalists } = night;
  const isShort = stage === 'heats' && heatsLeft === 0 && finalists > 0;
  return [
    { label: 'Change the rules', icon: Scale, run: () => (dialog.value = 'rules') },
    { label: 'Re-plan', icon: Shuffle, run: replan },
    ...(isShort ? [{ label: 'Go to the final', icon: Trophy, run: goToFinal }] : []),
    ...(stage === 'finished'
      ? []
      : [{ label: 'End the night', icon: Ban, run: end, destroys: true }]),
  ];
});

function replan(): Promise<void> {
  return action.run(() => leaguesApi.replan(night.id), {
    title: 'Draw the queued heats again?',
    consequence:
      'They use the pods that are in service now, and make up any flight that is owed. A final waits for them.',
    action: 'Re-plan',
  });
}

function goToFinal(): Promise<void> {
  return action.run(() => leaguesApi.seedFinal(night.id), {
    title: 'Go to the final with flights owed?',
    consequence: 'It is seeded by the standings as they are, though some pilots have flown less.',
    action: 'Queue final',
  });
}

function end(): Promise<void> {
  return action.run(() => leaguesApi.end(night.id), {
    title: `End ${night.name} early?`,
    consequence:
      'A heat that has been launched flies on. The standings keep what was flown, and there is no champion.',
    action: 'End the night',
  });
}

const print = (): void => window.print();
</script>

<template>
  <template v-if="isOn(night)">
    <button v-if="!night.final" class="button" @click="dialog = 'entry'">
      <UserPlus />Late entry
    </button>
    <ActionMenu :offers :disabled="action.busy"><Ellipsis />More</ActionMenu>
  </template>
  <a class="button" download :href="leaguesApi.csvUrl(night.id)"><Download />Save CSV</a>
  <button class="button primary" @click="print"><Printer />Print standings</button>

  <LateEntryDialog v-if="dialog === 'entry'" :night @close="dialog = undefined" />
  <RulesDialog v-if="dialog === 'rules'" :night @close="dialog = undefined" />
</template>
