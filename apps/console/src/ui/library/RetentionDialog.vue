<!-- Changes the retention setting, but only once it has said what that would remove. -->
<script setup lang="ts">
import { keepDaysSchema, MAX_KEEP_DAYS, retentionSchema, type Retention } from '@podbay/formats';
import { useQuery } from '@tanstack/vue-query';
import { computed, ref } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import SegmentedChoice from '../kit/SegmentedChoice.vue';
import TextField from '../kit/TextField.vue';
import { formatAmount } from './amounts';
import { libraryApi } from './api';

const { saved } = defineProps<{ saved: Retention }>();
const emit = defineEmits<{ close: [] }>();

const SUGGESTED_DAYS = 90;
const MODES = [
  { value: 'keep', label: 'Keep everything' },
  { value: 'prune', label: 'Prune old ones' },
] as const;
/** A day has no time zone of its own. */
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeZone: 'UTC' });

const mode = ref<'keep' | 'prune'>(saved.keepDays === null ? 'keep' : 'prune');
const days = ref<number | string>(saved.keepDays ?? SUGGESTED_DAYS);
const keepDays = computed(() => (mode.value === 'keep' ? null : Number(days.value)));
const hasDays = computed(() => keepDaysSchema.safeParse(keepDays.value).success);

const { data: pruning, error } = useQuery({
  queryKey: ['library', 'pruning', keepDays],
  queryFn: () => libraryApi.preview(Number(keepDays.value)),
  enabled: hasDays,
  // An answer from earlier may be short of what would go now.
  gcTime: 0,
});
const doomed = computed(() => (pruning.value?.spools.count ? pruning.value : null));

const form = useForm(
  retentionSchema,
  () => ({ keepDays: keepDays.value }),
  async (retention) => {
    await libraryApi.retain(retention);
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    title="Retention"
    description="Pruning frees the disk of old spools and their tapes. It never touches a score, or anything pinned."
    :action="doomed ? 'Save and prune' : 'Save'"
    :busy="form.busy || (hasDays && !pruning)"
    :refusal="form.refusal ?? error?.message"
    @submit="form.submit"
    @close="emit('close')"
  >
    <SegmentedChoice v-model="mode" label="Old spools" :choices="MODES" />
    <TextField
      v-if="mode === 'prune'"
      v-model="days"
      label="Days to keep"
      type="number"
      min="1"
      :max="MAX_KEEP_DAYS"
      hint="Whole days, not counting today."
      :fault="form.faults.keepDays"
    />
    <div v-if="hasDays && !error" role="status">
      <NoticeBox v-if="doomed" tone="busy">
        Saving removes <b>{{ formatAmount(doomed.spools, 'spool') }}</b> and
        <b>{{ formatAmount(doomed.tapes, 'tape') }}</b> from before
        {{ DAY.format(new Date(doomed.firstDayKept)) }}, for good. Their score sheets can no longer
        be printed, and the links on those sheets stop playing.
      </NoticeBox>
      <NoticeBox v-else-if="pruning" tone="good">Nothing is old enough to go today.</NoticeBox>
      <NoticeBox v-else tone="idle">Counting what this would remove…</NoticeBox>
    </div>
  </FormDialog>
</template>
