<!-- A page whose standings print. What has the class `screen` or `paper` shows only there. -->
<script setup lang="ts">
import { useVenue } from '../api/queries';

const { data: venue } = useVenue();
</script>

<template>
  <div :class="['stack party', venue?.paper]"><slot /></div>
</template>

<style scoped>
@page party-a4 {
  size: A4;
  margin: 14mm;
}

@page party-letter {
  size: letter;
  margin: 14mm;
}

:global(body:has(.party.a4)) {
  page: party-a4;
}

:global(body:has(.party.letter)) {
  page: party-letter;
}

@media screen {
  :deep(.paper) {
    display: none;
  }
}

@media screen and (width >= 60rem) {
  :deep(.with-aside) {
    grid-template-columns: minmax(0, 1fr) clamp(20rem, 32vw, 30rem);
  }
}

@media print {
  /* Ink on white. */
  :global(html:has(.party)) {
    --void: #fff;
    --panel: #fff;
    --text: #10171f;
    --muted: #4a5866;
    --line: #c3ccd5;
    --amber: #b86e00;

    color-scheme: light;
    font-size: 10.5pt;
  }

  :global(:is(body, main):has(.party)) {
    min-height: 0;
    padding: 0 !important;
    background: none;
  }

  .party :deep(.screen),
  :deep(.standings > header) {
    display: none;
  }

  :deep(.standings) {
    border: 0;
  }
}
</style>
