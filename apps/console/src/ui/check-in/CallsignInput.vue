<!-- A callsign with type-ahead. It highlights nobody unasked, so Enter never picks a stranger. -->
<script setup lang="ts">
import type { Pilot } from '@podbay/formats';
import { computed, ref, useId, useTemplateRef, watchPostEffect } from 'vue';
import { useSuggestions } from './api';
import { picked, retyped, stepped, type PickedPilot } from './seats';
import SuggestionLine from './SuggestionLine.vue';

defineOptions({ inheritAttrs: false });
const { seatedIds = [], listLabel = 'Returning pilots' } = defineProps<{
  seatedIds?: readonly (number | null)[];
  listLabel?: string;
}>();
const pilot = defineModel<PickedPilot>({ required: true });
const emit = defineEmits<{ pick: [pilot: Pilot] }>();

const MAX_SEARCH_LENGTH = 120;

const listId = useId();
const input = useTemplateRef('input');
const search = ref('');
const answer = useSuggestions(() => search.value);
const suggestions = computed(() =>
  (search.value ? (answer.data.value ?? []) : []).filter(({ id }) => !seatedIds.includes(id)),
);
// By id, so that a late answer cannot put someone else under the highlight.
const highlightedId = ref<number>();
const highlighted = computed(() => suggestions.value.find(({ id }) => id === highlightedId.value));

/** Not `v-model`, which hears nothing from a tablet's keyboard until the word is finished. */
function onInput(): void {
  const text = input.value?.value ?? '';
  pilot.value = retyped(pilot.value, text);
  lookUp(text);
}

function lookUp(text: string): void {
  search.value = text.trim().slice(0, MAX_SEARCH_LENGTH);
  highlightedId.value = undefined;
}

function pick(chosen: Pilot): void {
  pilot.value = picked(chosen);
  lookUp('');
  emit('pick', chosen);
}

function onKey(event: KeyboardEvent): void {
  if (!search.value || event.isComposing) return;
  if (event.key === 'ArrowDown' || (event.key === 'ArrowUp' && suggestions.value.length > 0)) {
    const ids = suggestions.value.map(({ id }) => id);
    const step = event.key === 'ArrowDown' ? 1 : -1;
    highlightedId.value = stepped([undefined, ...ids], highlightedId.value, step);
  } else if (event.key === 'Enter' && highlighted.value) pick(highlighted.value);
  else if (event.key === 'Escape' && suggestions.value.length > 0) lookUp('');
  else return;
  event.preventDefault();
  event.stopPropagation();
}

const highlightedOption = computed(() => highlighted.value && `${listId}-${highlighted.value.id}`);
watchPostEffect(() => {
  if (highlightedOption.value) {
    document.getElementById(highlightedOption.value)?.scrollIntoView({ block: 'nearest' });
  }
});

defineExpose({ focus: () => input.value?.focus() });
</script>

<template>
  <div class="callsign">
    <input
      ref="input"
      :value="pilot.callsign"
      class="input"
      role="combobox"
      dir="auto"
      autocomplete="off"
      autocorrect="off"
      spellcheck="false"
      aria-autocomplete="list"
      :aria-controls="listId"
      :aria-expanded="suggestions.length > 0"
      :aria-activedescendant="highlightedOption"
      v-bind="$attrs"
      @input="onInput"
      @keydown="onKey"
      @blur="lookUp('')"
    />
    <!-- A press on the list must not take the focus, which would close it. -->
    <div v-show="suggestions.length > 0" class="popup" @mousedown.prevent>
      <p class="small muted"><kbd>Enter</kbd> a new guest <kbd>↓</kbd> one who has been before</p>
      <ul :id="listId" role="listbox" :aria-label="listLabel">
        <li
          v-for="suggestion in suggestions"
          :id="`${listId}-${suggestion.id}`"
          :key="suggestion.id"
          role="option"
          :aria-selected="suggestion === highlighted"
          @click="pick(suggestion)"
        >
          <SuggestionLine :pilot="suggestion" />
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.callsign {
  position: relative;
}

.popup {
  position: absolute;
  top: calc(100% + 0.25rem);
  width: max(100%, 28rem);
  max-width: 80vw;
}

p {
  padding: 0.2rem 0.7rem 0.45rem;

  kbd + kbd {
    margin-left: 0.8rem;
  }
}

li {
  border-left: 3px solid transparent;
  cursor: pointer;

  &:hover {
    background: rgb(255 255 255 / 4%);
  }

  &[aria-selected='true'] {
    border-color: var(--cyan);
    background: color-mix(in srgb, var(--cyan) 14%, transparent);
  }
}
</style>
