<!-- What the staff key opens: the kiosk's settings, and the only way out of it. -->
<script setup lang="ts">
import { StationBackdrop } from '@podbay/render/screens';
import { ref } from 'vue';
import { LAYOUTS } from '../layout';
import { shell, type ViewOf } from './shell';
import TroubleNotice from './TroubleNotice.vue';

defineProps<{ view: ViewOf<'menu'> }>();

/** It cannot be undone, so it takes two presses. */
const isConfirming = ref(false);

function becomeNewStation(): void {
  if (isConfirming.value) shell.request({ type: 'newStation' });
  isConfirming.value = !isConfirming.value;
}
</script>

<template>
  <StationBackdrop>
    <div class="sheet">
      <h1>Staff menu</h1>
      <TroubleNotice
        v-if="view.trouble && view.address"
        :trouble="view.trouble"
        :address="view.address"
      />
      <button type="button" class="row" @click="shell.request({ type: 'open', page: 'console' })">
        <span>Console</span>
        <span>{{ view.address ?? 'None chosen' }}</span>
      </button>
      <button type="button" class="row" @click="shell.request({ type: 'open', page: 'identify' })">
        <span>Monitors</span>
        <span>{{ LAYOUTS[view.layout?.layout ?? 'one'].title }}</span>
      </button>
      <button
        v-if="view.address"
        type="button"
        class="row"
        @click="becomeNewStation"
        @blur="isConfirming = false"
      >
        <span>Make this a new station</span>
        <span aria-live="polite">{{
          isConfirming ? 'Press again to unpair it' : 'For a copied disk'
        }}</span>
      </button>
      <button
        v-if="view.startsAtLogin !== null"
        type="button"
        class="row"
        role="switch"
        :aria-checked="view.startsAtLogin"
        @click="shell.request({ type: 'startAtLogin', isOn: !view.startsAtLogin })"
      >
        <span>Start at login</span>
        <span aria-hidden="true">{{ view.startsAtLogin ? 'On' : 'Off' }}</span>
      </button>
      <button
        v-if="view.grantedPorts.length > 0"
        type="button"
        class="row"
        @click="shell.request({ type: 'forgetPorts' })"
      >
        <span>Forget serial ports</span>
        <span>{{ view.grantedPorts.map(({ label }) => label).join(', ') }}</span>
      </button>
      <p v-if="view.error" class="error" role="alert">{{ view.error }}</p>
      <div class="buttons">
        <button type="button" class="main" autofocus @click="shell.request({ type: 'back' })">
          Back to the station
        </button>
        <button type="button" :disabled="!view.address" @click="shell.request({ type: 'reload' })">
          Reload the station
        </button>
        <button type="button" class="quit" @click="shell.request({ type: 'quit' })">Quit</button>
      </div>
    </div>
    <template #footer>
      <kbd>↑</kbd> <kbd>↓</kbd> move · <kbd>Enter</kbd> chooses · <kbd>Esc</kbd> goes back
    </template>
  </StationBackdrop>
</template>

<style scoped>
.row[aria-checked='true'] > :last-child {
  color: var(--green);
  font-weight: 700;
}

.buttons {
  margin-top: 0.6em;
}

.quit {
  margin-left: auto;
  color: var(--red);
}
</style>
