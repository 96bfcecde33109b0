<!-- What surrounds every page of a signed-in operator. -->
<script setup lang="ts">
import { onBeforeUnmount } from 'vue';
import { RouterView, useRouter } from 'vue-router';
import HelpCalls from '../desk/HelpCalls.vue';
import AlarmBanner from '../health/AlarmBanner.vue';
import LinkAlarm from './LinkAlarm.vue';
import TopBar from './TopBar.vue';
import UpdateNotice from './UpdateNotice.vue';

const router = useRouter();

function onKey({ key }: KeyboardEvent): void {
  if (key === 'F2') void router.push('/check-in');
}
addEventListener('keydown', onKey);
onBeforeUnmount(() => removeEventListener('keydown', onKey));
</script>

<template>
  <div class="chrome">
    <TopBar />
    <LinkAlarm />
    <UpdateNotice />
    <AlarmBanner v-if="$route.path !== '/health'" />
    <HelpCalls />
  </div>
  <main class="stack"><RouterView :key="$route.path" /></main>
</template>

<style scoped>
.chrome {
  position: sticky;
  top: 0;
  z-index: 10;
}

main {
  max-width: 120rem;
  margin-inline: auto;
  padding: 1.5rem clamp(1rem, 2vw, 2rem) 3rem;
}

@media print {
  .chrome {
    display: none;
  }
}
</style>
