<!-- Asks which console this station belongs to: one that was found on the network, or an address. -->
<script setup lang="ts">
import { StationBackdrop } from '@podbay/render/screens';
import { ref } from 'vue';
import { STAFF_KEY } from '../shell/bridge';
import BusyLamps from './BusyLamps.vue';
import { shell, type ViewOf } from './shell';

const { view } = defineProps<{ view: ViewOf<'console'> }>();

const typed = ref(view.current ?? '');

function connect(url: string): void {
  shell.request({ type: 'connect', url });
}
</script>

<template>
  <StationBackdrop>
    <div class="sheet">
      <h1>Choose the console</h1>
      <h2 class="eyebrow">On this network</h2>
      <button
        v-for="{ name, url } in view.found"
        :key="url"
        type="button"
        class="row"
        @click="connect(url)"
      >
        <bdi>{{ name }}</bdi>
        <span>{{ url }}</span>
      </button>
      <p v-if="view.found.length === 0" class="looking muted" role="status">
        <BusyLamps />
        <span
          >Looking. A console shows here once it serves the network, with <code>--host</code>.</span
        >
      </p>
      <label for="address" class="eyebrow">Or its address</label>
      <form class="buttons" @submit.prevent="connect(typed)">
        <input
          id="address"
          v-model.trim="typed"
          autofocus
          autocomplete="off"
          spellcheck="false"
          inputmode="url"
          maxlength="2000"
          placeholder="192.168.1.10:4100"
          aria-describedby="advice"
          :aria-invalid="view.error !== null"
        />
        <button class="main" :disabled="!typed">Connect</button>
        <button v-if="view.current" type="button" @click="shell.request({ type: 'back' })">
          Back
        </button>
      </form>
      <p v-if="view.error" id="advice" class="error" role="alert">{{ view.error }}</p>
      <p v-else id="advice" class="muted">
        For a lobby board add <code>/lobby</code>, and for a pod's sign <code>/sign?pod=3</code>.
      </p>
    </div>
    <template #footer>
      <kbd>{{ STAFF_KEY }}</kbd> opens the staff menu at any time.
    </template>
  </StationBackdrop>
</template>

<style scoped>
.looking {
  display: flex;
  gap: 1em;
  align-items: center;
  padding: 0.6em 1em;
  border: 1px dashed var(--line);
}

label {
  margin-top: 1em;
}

input {
  flex: 1 1 14em;
  min-width: 0;
  padding: 0.55em 1em;
  border: 1px solid var(--line);
  background: var(--void);
  font-family: var(--font-mono);
}

input[aria-invalid='true'] {
  border-color: var(--red);
}
</style>
