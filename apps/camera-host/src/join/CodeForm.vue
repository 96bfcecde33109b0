<!-- Takes the code from a returning pilot's score sheet: typed, or in the link that the sheet's QR code opens. -->
<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { formatPass, PASS_LENGTH, passCodeSchema, type PilotGreeting } from '@podbay/formats';
import { onMounted, ref } from 'vue';
import { joinApi } from './api';
import { useAttempt } from './use-attempt';

const { linkedCode } = defineProps<{ linkedCode: string | undefined }>();
const emit = defineEmits<{ greet: [pilot: PilotGreeting, code: string] }>();

const typed = ref(linkedCode ?? '');
const attempt = useAttempt();

function show(): Promise<void> {
  return attempt.run(async () => {
    const code = passCodeSchema.safeParse(typed.value).data;
    if (!code) throw new Error(`A code has ${PASS_LENGTH} letters and digits.`);
    emit('greet', await joinApi.greet(code), code);
  });
}

onMounted(() => linkedCode && show());
</script>

<template>
  <details :open="Boolean(linkedCode)">
    <summary>
      <span><b>Flown before?</b> Use your code</span><ChevronDown />
    </summary>
    <form novalidate @submit.prevent="show">
      <label class="eyebrow" for="code">Code on your score sheet</label>
      <div class="entry">
        <input
          id="code"
          v-model="typed"
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck="false"
          enterkeyhint="go"
          :placeholder="formatPass('X'.repeat(PASS_LENGTH))"
        />
        <button class="button" :aria-busy="attempt.isBusy">Go</button>
      </div>
      <p v-if="attempt.fault" class="fault" role="alert">{{ attempt.fault }}</p>
    </form>
  </details>
</template>

<style scoped>
details {
  border-left: 3px solid var(--cyan);
  background: color-mix(in srgb, var(--cyan) 9%, var(--panel));
}

summary {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0.8rem 0.9rem;
  list-style: none;
  cursor: pointer;

  &::-webkit-details-marker {
    display: none;
  }

  b,
  svg {
    color: var(--cyan);
  }
}

[open] svg {
  rotate: 180deg;
}

form {
  padding: 0 0.9rem 0.9rem;
}

#code {
  font: 1.15rem var(--font-mono);
  text-transform: uppercase;
}

.fault {
  margin-top: 0.6rem;
}
</style>
