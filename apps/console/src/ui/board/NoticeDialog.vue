<!-- Adds a notice to the board, or edits one. -->
<script setup lang="ts">
import {
  MAX_NOTICE_HEADING_CHARACTERS,
  MAX_NOTICE_TEXT_CHARACTERS,
  noticeDraftSchema,
  type BoardNotice,
} from '@podbay/formats';
import { computed, reactive } from 'vue';
import { useForm } from '../kit/form';
import FormDialog from '../kit/FormDialog.vue';
import TextField from '../kit/TextField.vue';
import { useVenueTime } from '../kit/venue-time';
import { boardApi } from './api';

const { notice } = defineProps<{ notice: BoardNotice | null }>();
const emit = defineEmits<{ close: [] }>();

const { today } = useVenueTime();
const values = reactive({
  heading: notice?.heading ?? '',
  text: notice?.text ?? '',
  lastDay: notice?.lastDay ?? '',
});
const dayHint = computed(() =>
  values.lastDay && values.lastDay < today()
    ? 'That day has passed, so the notice will be kept but not shown.'
    : 'Optional. It leaves the board when that day ends.',
);
const form = useForm(
  noticeDraftSchema,
  () => ({ ...values, lastDay: values.lastDay || null }),
  async (draft) => {
    await (notice ? boardApi.editNotice(notice.id, draft) : boardApi.addNotice(draft));
    emit('close');
  },
);
</script>

<template>
  <FormDialog
    :title="notice ? 'Edit notice' : 'Add a notice'"
    description="It is read from across the room, so the shorter the better."
    action="Save notice"
    :refusal="form.refusal"
    :busy="form.busy"
    @submit="form.submit"
    @close="emit('close')"
  >
    <TextField
      v-model="values.heading"
      label="Heading"
      dir="auto"
      :hint="`Up to ${MAX_NOTICE_HEADING_CHARACTERS} characters.`"
      :fault="form.faults.heading"
    />
    <TextField
      v-model="values.text"
      label="Text"
      dir="auto"
      :hint="`Optional. Up to ${MAX_NOTICE_TEXT_CHARACTERS} characters.`"
      :fault="form.faults.text"
    />
    <TextField
      v-model="values.lastDay"
      label="Last day"
      type="date"
      :hint="dayHint"
      :fault="form.faults.lastDay"
    />
  </FormDialog>
</template>
