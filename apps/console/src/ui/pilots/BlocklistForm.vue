<!-- Edits the blocklist, and tries a callsign against it as it stands. -->
<script setup lang="ts">
import { blockedLineFault, Blocklist, blocklistSchema } from '@podbay/formats';
import { computed, ref } from 'vue';
import { useForm } from '../kit/form';
import FormField from '../kit/FormField.vue';
import NoticeBox from '../kit/NoticeBox.vue';
import TextField from '../kit/TextField.vue';
import { toast } from '../kit/toasts';
import { counted } from '../kit/words';
import { pilotsApi } from './api';
import { refreshRoster } from './roster';

const EXAMPLES = [
  { line: 'troll', blocks: 'Troll, Big TR0LL, t.r.o.l.l', allows: 'Trolley, Stroll' },
  { line: 'troll*', blocks: 'Those, and Trolley', allows: 'Stroll' },
  { line: '*troll*', blocks: 'Those, and Stroller', allows: 'Pet Roller' },
];

const { saved } = defineProps<{ saved: string[] }>();

/** Until it is edited, the text follows what is saved, by this screen or another. */
const draft = ref<string>();
const text = computed({
  get: () => draft.value ?? saved.join('\n'),
  set: (edited) => (draft.value = edited),
});
const lines = computed(() => text.value.split('\n').flatMap((line) => line.trim() || []));
const form = useForm(
  blocklistSchema,
  () => ({ lines: lines.value }),
  async (list) => {
    await pilotsApi.saveBlocklist(list);
    await refreshRoster();
    draft.value = undefined;
    toast('good', 'The blocklist is saved.');
  },
);

const tried = ref('');
const blocklist = computed(
  () => new Blocklist(lines.value.filter((line) => !blockedLineFault(line))),
);
const lineAgainst = computed(() => blocklist.value.lineAgainst(tried.value));
</script>

<template>
  <div class="columns padded">
    <form class="stack" novalidate @submit.prevent="form.submit">
      <FormField
        v-slot="{ control }"
        label="Blocked words"
        hint="One to a line. It applies to the roster, to imports and to guests."
        :fault="form.faults.lines"
      >
        <textarea
          v-model="text"
          class="input mono"
          spellcheck="false"
          autocapitalize="off"
          v-bind="control"
        />
      </FormField>
      <NoticeBox v-if="form.refusal" tone="bad" role="alert">{{ form.refusal }}</NoticeBox>
      <div class="row">
        <button class="button primary" :disabled="form.busy">Save blocklist</button>
        <p class="muted small">
          {{ counted(lines.length, 'line') }}{{ draft === undefined ? '' : ', not saved' }}
        </p>
      </div>
    </form>

    <div class="stack">
      <TextField v-model="tried" label="Try a callsign" maxlength="120" />
      <NoticeBox v-if="!tried" tone="idle" role="status">
        Case, accents, spacing and look-alike digits make no difference.
      </NoticeBox>
      <NoticeBox v-else-if="lineAgainst" tone="bad" role="status">
        Blocked, by the line “{{ lineAgainst }}”.
      </NoticeBox>
      <NoticeBox v-else tone="good" role="status">Allowed.</NoticeBox>
      <table class="table panel small" aria-label="How lines work">
        <thead>
          <tr class="eyebrow">
            <th scope="col">The line</th>
            <th scope="col">Blocks</th>
            <th scope="col">Allows</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ line, blocks, allows } in EXAMPLES" :key="line">
            <td>
              <code>{{ line }}</code>
            </td>
            <td>{{ blocks }}</td>
            <td class="muted">{{ allows }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </div>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
  gap: 2rem;
}

textarea.input {
  height: 17rem;
  padding-block: 0.6rem;
  color: inherit;
  font-size: inherit;
  line-height: 1.5;
  resize: vertical;
}
</style>
