<!-- The venue's own notices, one at a time. A long one is set smaller, so that all of it shows. -->
<script setup lang="ts">
import type { Board } from '@podbay/formats';
import { FittedName } from '@podbay/render/screens';
import { computed } from 'vue';
import { widthOf } from './text-width';
import TurnPips from './TurnPips.vue';
import { pageAt } from './turns';
import { useTurn } from './use-turn';

const { notices } = defineProps<{ notices: Board['notices'] }>();

const turn = useTurn();
const current = computed(() => pageAt(turn.value, notices.length));
const notice = computed(() => notices[current.value]);
</script>

<template>
  <section class="strip board-plate" aria-label="Notices">
    <div class="frame">
      <Transition name="turn">
        <div v-if="notice" :key="notice.id" class="notice">
          <h2><FittedName :name="notice.heading" /></h2>
          <p v-if="notice.text" :style="{ '--ems': widthOf(notice.text) }">
            <bdi>{{ notice.text }}</bdi>
          </p>
        </div>
      </Transition>
    </div>
    <TurnPips :count="notices.length" :current />
  </section>
</template>

<style scoped>
.strip {
  display: flex;
  gap: 1em;
  align-items: center;
  padding: 0 0.9em 0 2.3em;
  background:
    repeating-linear-gradient(-45deg, var(--amber) 0 0.4em, var(--void) 0 0.8em) left / 1.4em 100%
      no-repeat,
    var(--raised);
}

.frame {
  position: relative;
  flex: 1;
  height: 100%;
}

.notice {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template-columns: fit-content(38%) minmax(0, 1fr);
  gap: 0.15em 1.1em;
  align-content: center;
  align-items: center;
}

h2 {
  min-width: 0;
  color: var(--amber);
  font-size: 1.4em;
}

h2:only-child {
  grid-column: 1 / -1;
}

p {
  container-type: inline-size;
}

/* Two lines hold it, or three small ones, with a little lost where they break. */
bdi {
  --large: 1.05em;
  --small: 0.75em;

  display: block;
  font-size: clamp(min(var(--small), 280cqw / var(--ems)), 185cqw / var(--ems), var(--large));
  font-weight: 500;
  text-align: left;
  overflow-wrap: anywhere;
}

@media (orientation: portrait) {
  .notice {
    grid-template-columns: minmax(0, 1fr);
  }

  h2 {
    font-size: 1.25em;
  }

  bdi {
    --large: 0.9em;
    --small: 0.58em;
  }
}
</style>
