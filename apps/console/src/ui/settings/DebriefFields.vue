<!-- When a debrief starts by itself, and how long it is. Each is saved as it is chosen. -->
<script setup lang="ts">
import type { Venue } from '@podbay/formats';
import { debriefApi } from '../debrief/api';
import SelectField from '../kit/SelectField.vue';
import { counted, type Choice } from '../kit/words';
import { useVenueChange } from './venue-change';

const START_SECONDS = [0, 15, 30, 45, 60, 90, 120, 180, 300, 600];
const LENGTH_SECONDS = [30, 60, 90, 120, 180, 240, 300, 420, 600];

defineProps<{ venue: Venue }>();

const change = useVenueChange(debriefApi.changeSettings);

/** The API may have set a time that is not one of the usual. */
function choicesOf(usual: number[], current: number): Choice<number>[] {
  return [...new Set([...usual, current])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: wordsFor(value) }));
}

function wordsFor(seconds: number): string {
  if (seconds === 0) return 'No wait';
  return seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second');
}
</script>

<template>
  <div class="fields padded">
    <SelectField
      label="Starts after"
      hint="Time for the group to walk over. Any button starts it sooner."
      :choices="choicesOf(START_SECONDS, venue.debriefStartSeconds)"
      :model-value="venue.debriefStartSeconds"
      @update:model-value="change({ debriefStartSeconds: $event }, 'Saved.')"
    />
    <SelectField
      label="Debrief length"
      hint="The highlights are cut to fit it."
      :choices="choicesOf(LENGTH_SECONDS, venue.debriefLengthSeconds)"
      :model-value="venue.debriefLengthSeconds"
      @update:model-value="
        change({ debriefLengthSeconds: $event }, 'Saved. It applies from the next debrief.')
      "
    />
  </div>
</template>
