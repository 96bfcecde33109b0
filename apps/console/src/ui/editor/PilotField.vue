<!-- A callsign: anything can be typed, and the roster offers those that match. -->
<script setup lang="ts">
import { callsignKey, type Pilot } from '@podbay/formats';
import {
  AutocompleteAnchor,
  AutocompleteContent,
  AutocompleteInput,
  AutocompleteItem,
  AutocompletePortal,
  AutocompleteRoot,
} from 'reka-ui';
import { computed, ref } from 'vue';
import FormField from '../kit/FormField.vue';
import { useRoster } from '../pilots/roster';

const { callsign } = defineProps<{ callsign: string }>();
const emit = defineEmits<{ type: [callsign: string]; pick: [pilot: Pilot] }>();

const SUGGESTIONS = { limit: 8, offset: 0 };

const wantsSuggestions = ref(false);
const roster = useRoster(
  () => SUGGESTIONS,
  () => callsign.trim(),
);
const pilots = computed(() => roster.data.value?.items ?? []);

function pick(pilot: Pilot): void {
  emit('pick', pilot);
  wantsSuggestions.value = false;
}

/** A roster callsign typed out in full counts as picking that pilot. */
function pickTyped(): void {
  const typed = callsignKey(callsign.trim());
  const pilot = pilots.value.find((candidate) => callsignKey(candidate.callsign) === typed);
  if (pilot) emit('pick', pilot);
}
</script>

<template>
  <FormField v-slot="{ control }" label="Pilot">
    <AutocompleteRoot
      v-model:open="wantsSuggestions"
      :model-value="callsign"
      ignore-filter
      open-on-click
      @update:model-value="emit('type', $event)"
    >
      <AutocompleteAnchor>
        <AutocompleteInput
          class="input"
          placeholder="Callsign"
          v-bind="control"
          @change="pickTyped"
        />
      </AutocompleteAnchor>
      <AutocompletePortal>
        <AutocompleteContent
          class="popup suggestions"
          position="popper"
          align="start"
          :side-offset="4"
        >
          <AutocompleteItem
            v-for="pilot in pilots"
            :key="pilot.id"
            :value="pilot.callsign"
            @select.prevent="pick(pilot)"
          >
            <bdi class="callsign">{{ pilot.callsign }}</bdi>
            <bdi class="muted small">{{ pilot.name }}</bdi>
            <span v-if="pilot.experience" class="tag">{{ pilot.experience }}</span>
          </AutocompleteItem>
        </AutocompleteContent>
      </AutocompletePortal>
    </AutocompleteRoot>
  </FormField>
</template>

<style>
.suggestions {
  min-width: 20rem;
  max-height: var(--reka-combobox-content-available-height);
  overflow-y: auto;

  /* Hidden but still mounted, so that it closes when the focus moves on. */
  &:not(:has([role='option'])) {
    display: none;
  }

  [role='option'] {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    min-height: var(--control-height);
    padding-inline: 0.7rem;
    cursor: pointer;
  }

  [data-highlighted] {
    background: color-mix(in srgb, var(--cyan) 16%, transparent);
  }

  .callsign {
    font-family: var(--font-display);
    font-weight: 700;
  }

  .tag {
    margin-left: auto;
  }
}
</style>
