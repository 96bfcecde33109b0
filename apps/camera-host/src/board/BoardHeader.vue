<!-- The venue's logo and name, and its clock, which says so when the board is out of date. -->
<script setup lang="ts">
import type { Board } from '@podbay/formats';
import { FittedName, ownName, PodbayLogo } from '@podbay/render/screens';
import { computed, ref, watch } from 'vue';

const { board, isStale } = defineProps<{ board: Board; isStale: boolean }>();

const time = computed(() =>
  new Date(board.at).toLocaleTimeString('en-GB', { timeStyle: 'short', timeZone: board.timeZone }),
);
/** One that could not be fetched is tried again each minute. */
const hasLogoFailed = ref(false);
watch([() => board.logoUrl, time], () => (hasLogoFailed.value = false));
</script>

<template>
  <header class="header">
    <img
      v-if="board.logoUrl && !hasLogoFailed"
      :src="board.logoUrl"
      :alt="`The logo of ${board.venueName}`"
      @error="hasLogoFailed = true"
    />
    <h1><FittedName :name="board.venueName" /></h1>
    <p v-if="isStale" class="stale board-plate" role="status">
      <b>Out of date</b> As at {{ time }}. Reconnecting…
    </p>
    <template v-else>
      <PodbayLogo v-if="ownName(board.venueName)" class="maker" />
      <time :datetime="board.at">{{ time }}</time>
    </template>
  </header>
</template>

<style scoped>
.header {
  display: flex;
  gap: 1em;
  align-items: center;
  white-space: nowrap;
}

img {
  flex: none;
  max-width: 12em;
  height: 100%;
  object-fit: contain;
}

h1 {
  flex: 1;
  min-width: 0;
  font-size: 2.1em;
  letter-spacing: 0.03em;
  text-transform: uppercase;
}

.maker {
  color: var(--muted);
  font-size: 0.7em;
}

time {
  font-size: 2.1em;
  font-weight: 700;
}

.stale {
  padding: 0.45em 1em;
  background: var(--red);
  color: var(--void);
  font-weight: 500;
}

b {
  margin-right: 0.4em;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

@media (orientation: portrait) {
  .maker {
    display: none;
  }

  .stale {
    padding-block: 0.2em;
  }

  b {
    display: block;
  }
}
</style>
