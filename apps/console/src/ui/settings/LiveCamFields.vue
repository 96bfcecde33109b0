<!-- The live cam's director and its delay. Each is saved as it is chosen. -->
<script setup lang="ts">
import { MAX_DELAY_SECONDS, type DirectorKind, type Venue } from '@podbay/formats';
import SelectField from '../kit/SelectField.vue';
import { counted, type Choice } from '../kit/words';
import { useLiveCamChanges } from './live-cam';

const DIRECTORS: Choice<DirectorKind>[] = [
  { value: 'foresight', label: 'Foresight' },
  { value: 'classic', label: 'Classic' },
];
const HINTS: Record<DirectorKind, string> = {
  foresight: 'It reads ahead, and is on the fight before the kill.',
  classic: 'It follows whoever leads the ranking.',
};
const SAVED = 'Saved. It applies from the next launch.';
const DELAYS = Array.from({ length: MAX_DELAY_SECONDS + 1 }, (_, seconds) => ({
  value: seconds,
  label: seconds === 0 ? 'None' : counted(seconds, 'second'),
}));

defineProps<{ venue: Venue }>();

const { change } = useLiveCamChanges();
</script>

<template>
  <div class="fields padded">
    <SelectField
      label="Director"
      :hint="HINTS[venue.director]"
      :choices="DIRECTORS"
      :model-value="venue.director"
      @update:model-value="change({ director: $event }, SAVED)"
    />
    <SelectField
      label="Delay"
      hint="How far the picture runs behind the mission. With none, foresight has to guess."
      :choices="DELAYS"
      :model-value="venue.delaySeconds"
      @update:model-value="change({ delaySeconds: $event }, SAVED)"
    />
  </div>
</template>
