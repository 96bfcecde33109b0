<!-- Draws whichever view the shell last sent. -->
<script setup lang="ts">
import { StationBackdrop } from '@podbay/render/screens';
import { nextTick, shallowRef, watch } from 'vue';
import type { ShellView } from '../shell/bridge';
import ConsolePage from './ConsolePage.vue';
import IdentifyPage from './IdentifyPage.vue';
import PortsPage from './PortsPage.vue';
import { shell } from './shell';
import StaffMenu from './StaffMenu.vue';
import WaitingPage from './WaitingPage.vue';

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

const view = shallowRef<ShellView>();

/** A pod may have no mouse, so up and down step through the controls as Tab does. */
function stepFocus(step: number): void {
  const controls = [...document.querySelectorAll<HTMLElement>('button:enabled, input')];
  const at = controls.findIndex((control) => control === document.activeElement);
  controls.at((at + step) % controls.length)?.focus();
}

addEventListener('keydown', ({ key, repeat }) => {
  const step = ARROW_STEPS[key];
  if (step) stepFocus(step);
  if (key === 'Escape' && !repeat && view.value?.page !== 'waiting')
    shell.request({ type: 'back' });
});

// A browser honours `autofocus` only once in a page's life.
watch(
  () => view.value?.page,
  async () => {
    await nextTick();
    document.querySelector<HTMLElement>('[autofocus]')?.focus();
    const heading = document.querySelector('h1')?.textContent;
    document.title = heading ? `${heading} · Podbay Kiosk` : 'Podbay Kiosk';
  },
);
shell.onView((latest) => (view.value = latest));
</script>

<template>
  <main>
    <WaitingPage v-if="view?.page === 'waiting'" :view />
    <ConsolePage v-else-if="view?.page === 'console'" :view />
    <StaffMenu v-else-if="view?.page === 'menu'" :view />
    <IdentifyPage v-else-if="view?.page === 'identify'" :view />
    <PortsPage v-else-if="view?.page === 'ports'" :view />
    <StationBackdrop v-else-if="view?.page === 'cover'" />
  </main>
</template>
