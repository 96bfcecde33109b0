<!-- A screen that is showing a pairing code. Accepting it needs nothing filled in. -->
<script setup lang="ts">
import { Check } from '@lucide/vue';
import { stationAcceptSchema, type Pairing } from '@podbay/formats';
import { ref } from 'vue';
import { useForm } from '../kit/form';
import NoticeBox from '../kit/NoticeBox.vue';
import SelectField from '../kit/SelectField.vue';
import TextField from '../kit/TextField.vue';
import { toast } from '../kit/toasts';
import type { Choice } from '../kit/words';
import { stationsApi } from './api';
import { ROLE_CHOICES } from './roles';

const { pairing, bays } = defineProps<{ pairing: Pairing; bays: Choice<number>[] }>();

const name = ref('');
const defaultRole = ref(pairing.suggestedRole ?? 'pod');
const bayId = ref(bays[0]?.value);
const form = useForm(
  stationAcceptSchema,
  () => ({
    code: pairing.code,
    name: name.value.trim() || undefined,
    defaultRole: defaultRole.value,
    bayId: bayId.value,
  }),
  async (accept) => toast('good', `${(await stationsApi.accept(accept)).name} is paired.`),
);
</script>

<template>
  <form class="padded" :aria-label="`Pairing ${pairing.code}`" @submit.prevent="form.submit">
    <div>
      <p class="code mono">{{ pairing.code }}</p>
      <p class="muted small">from {{ pairing.ip }}</p>
    </div>
    <div class="fields">
      <TextField v-model="name" label="Name" placeholder="Automatic" :fault="form.faults.name" />
      <SelectField v-model="defaultRole" label="Role" :choices="ROLE_CHOICES" />
      <SelectField v-model="bayId" label="Bay" :choices="bays" />
    </div>
    <button class="button go" :aria-label="`Accept ${pairing.code}`" :disabled="form.busy">
      <Check />Accept
    </button>
    <NoticeBox v-if="form.refusal" class="refusal" tone="bad" role="alert">
      {{ form.refusal }}
    </NoticeBox>
  </form>
</template>

<style scoped>
form {
  --field-width: 6.5rem;

  display: grid;
  grid-template-columns: minmax(9rem, auto) 1fr auto;
  gap: 1rem;
  align-items: end;
}

form + form {
  border-top: 1px solid var(--line);
}

.code {
  color: var(--cyan);
  font-size: 2rem;
  font-weight: 700;
  letter-spacing: 0.1em;
  line-height: 1.2;
}

.refusal {
  grid-column: 1 / -1;
}
</style>
