<!-- The invitation to watch on a phone, to turn toward the lobby or to print. -->
<script setup lang="ts">
import { Printer } from '@lucide/vue';
import { useVenue } from '../api/queries';
import NoticeBox from '../kit/NoticeBox.vue';
import PageHeader from '../kit/PageHeader.vue';
import QueryResult from '../kit/QueryResult.vue';
import { useLiveCamChanges, watchUrlOf } from './live-cam';
import QrCode from './QrCode.vue';
import ReachWarning from './ReachWarning.vue';

const query = useVenue();
const { setWatchOpen } = useLiveCamChanges();
const print = (): void => window.print();
</script>

<template>
  <QueryResult v-slot="{ data: venue }" :query what="the address">
    <div class="stack screen">
      <PageHeader title="Poster for spectators">
        <button class="button primary" @click="print"><Printer />Print</button>
      </PageHeader>
      <NoticeBox v-if="!venue.watchOpen" tone="busy">
        Watching is switched off, so this code shows nothing.
        <template #action>
          <button class="button" @click="setWatchOpen(true)">Switch on</button>
        </template>
      </NoticeBox>
      <ReachWarning :venue="venue" />
    </div>
    <article :class="['watch-poster', 'panel', venue.paper]">
      <bdi class="eyebrow">{{ venue.venueName }}</bdi>
      <h2>Watch the battle <em>live</em></h2>
      <QrCode class="code" :url="watchUrlOf(venue)" />
      <p>Join our Wi-Fi, scan the code, and tap a name to follow a friend.</p>
      <p class="mono address">{{ watchUrlOf(venue) }}</p>
    </article>
  </QueryResult>
</template>

<style scoped>
@page poster-a4 {
  size: A4;
  margin: 18mm;
}

@page poster-letter {
  size: letter;
  margin: 18mm;
}

:global(body:has(.watch-poster.a4)) {
  page: poster-a4;
}

:global(body:has(.watch-poster.letter)) {
  page: poster-letter;
}

.watch-poster {
  display: grid;
  gap: 0.8em;
  justify-items: center;
  padding: 1.5em;
  border-top: 3px solid var(--amber);
  font-size: 1.2rem;
  text-align: center;
  overflow-wrap: anywhere;
}

.eyebrow {
  font-size: 0.9em;
}

h2 {
  font-size: 2.6em;
  line-height: 1.05;
  text-transform: uppercase;
}

em {
  color: var(--amber);
  font-style: normal;
}

.code {
  width: min(100%, 42vh);
}

.address {
  font-weight: 700;
}

@media print {
  /* Ink on white. */
  :global(html:has(.watch-poster)) {
    --void: #fff;
    --panel: #fff;
    --text: #10171f;
    --muted: #4a5866;
    --amber: #b86e00;

    color-scheme: light;
  }

  :global(:is(body, main):has(.watch-poster)) {
    min-height: 0;
    padding: 0 !important;
    background: none;
  }

  :global(body:has(.watch-poster) .toasts) {
    display: none;
  }

  .screen {
    display: none;
  }

  .watch-poster {
    padding: 0;
    border: 0;
    font-size: 20pt;
  }

  .code {
    width: 130mm;
  }
}
</style>
