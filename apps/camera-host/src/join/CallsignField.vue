<!-- The callsign, typed or drawn from those that the console makes up. -->
<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { onMounted, ref } from 'vue';
import { joinApi } from './api';
import { useAttempt } from './use-attempt';

const callsign = defineModel<string>({ required: true });
/** It stands in while nothing is typed. */
const suggestion = defineModel<string>('suggestion', { required: true });

const spares = ref<string[]>([]);
const attempt = useAttempt();

function suggest(): Promise<void> {
  return attempt.run(async () => {
    if (spares.value.length === 0) spares.value = (await joinApi.callsigns()).items;
    suggestion.value = spares.value.shift() ?? '';
  });
}

function suggestAnother(): Promise<void> {
  callsign.value = '';
  return suggest();
}

onMounted(suggest);
</script>

<template>
  <div>
    <label class="eyebrow" for="callsign">Callsign</label>
    <div class="entry">
      <input
        id="callsign"
        v-model="callsign"
        type="text"
        dir="auto"
        autocomplete="off"
        autocapitalize="words"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="done"
        aria-describedby="callsign-hint"
        :placeholder="suggestion"
        @keydown.enter.prevent="($event.target as HTMLElement).blur()"
      />
      <button type="button" class="button" aria-label="Suggest a callsign" @click="suggestAnother">
        <Dices />
      </button>
    </div>
    <p id="callsign-hint" class="hint">
      {{ suggestion && !callsign ? 'Keep this one, or type your own.' : 'Everyone will see it.' }}
    </p>
  </div>
</template>
