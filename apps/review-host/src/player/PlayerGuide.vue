<!-- What each key and each gamepad button does. -->
<script setup lang="ts">
import { VIEW_BINDINGS } from '../views';
import type { Binding } from './bindings';

defineProps<{ bindings: readonly Binding[] }>();

/** `=` is only `+` without the Shift. */
const CAPS: Record<string, string> = {
  ' ': 'Space',
  ArrowLeft: '←',
  ArrowRight: '→',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
  '-': '−',
  '=': '',
};

function capsOf(keys: readonly string[]): string[] {
  return keys.map((key) => CAPS[key] ?? key.replace(/^.$/, key.toUpperCase())).filter(Boolean);
}
</script>

<template>
  <section class="guide" aria-label="Keys">
    <dl>
      <div v-for="{ does, keys, pad } in [...bindings, ...VIEW_BINDINGS]" :key="does">
        <dt>{{ does }}</dt>
        <dd>
          <kbd v-for="cap in capsOf(keys)" :key="cap">{{ cap }}</kbd>
          <kbd v-for="button in pad" :key="button" class="pad">{{ button }}</kbd>
        </dd>
      </div>
    </dl>
    <p>
      Round buttons are a gamepad’s. At trackside, Y changes the camera. While the breakdown is
      open, the D-pad goes through its lines and pilots.
    </p>
  </section>
</template>

<style scoped>
.guide {
  width: min(54em, 100%);
  padding: 0.9em 1.2em;
  overflow-y: auto;
  clip-path: var(--plate);
  background: var(--panel);
  font-size: 0.92em;
}

dl {
  margin: 0 0 0.6em;
  columns: 20em;
  column-gap: 2.5em;
}

dl div {
  display: flex;
  gap: 1em;
  justify-content: space-between;
  padding-block: 0.15em;
  break-inside: avoid;
}

dd {
  display: flex;
  gap: 0.25em;
  align-items: center;
  margin: 0;
}

.pad {
  border-radius: 1em;
  color: var(--cyan);
}

p {
  color: var(--muted);
}
</style>
