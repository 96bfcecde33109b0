<!-- The camera ship's panel: who has the picture, the cameras being authored, and the controls. -->
<script setup lang="ts">
import { changesOf } from '@podbay/sim';
import type { GuideLine } from './guide';
import type { ShipReadout } from './readout';

defineProps<{ readout: ShipReadout; guide: readonly GuideLine[] }>();

function spanOf(degrees: readonly number[]): string {
  return degrees.map((angle) => `${angle < 0 ? '−' : '+'}${Math.abs(angle)}°`).join(' to ');
}
</script>

<template>
  <section class="panel" aria-label="Camera ship">
    <header>
      <h2 :class="{ clamping: readout.isClamping }">
        <bdi>{{ readout.title }}</bdi>
      </h2>
      <span v-if="readout.changes > 0" class="unwritten">{{ changesOf(readout) }} unwritten</span>
    </header>
    <dl v-if="readout.clamps" class="figures">
      <div>
        <dt class="eyebrow">Pan</dt>
        <dd>{{ spanOf(readout.clamps.pan) }}</dd>
      </div>
      <div>
        <dt class="eyebrow">Tilt</dt>
        <dd>{{ spanOf(readout.clamps.tilt) }}</dd>
      </div>
      <div>
        <dt class="eyebrow">Height</dt>
        <dd>{{ readout.heightMetres }} m</dd>
      </div>
      <div>
        <dt class="eyebrow">Cameras</dt>
        <dd>{{ readout.cameras }}</dd>
      </div>
    </dl>
    <dl v-if="guide.length > 0" class="keys" aria-label="Keys">
      <template v-for="{ does, hold, labels } in guide" :key="does">
        <dt>
          <template v-if="hold">
            <kbd>{{ hold }}</kbd> +
          </template>
          <kbd v-for="label in labels" :key="label">{{ label }}</kbd>
        </dt>
        <dd>{{ does }}</dd>
      </template>
    </dl>
  </section>
</template>

<style scoped>
.panel {
  position: absolute;
  right: 2.2em;
  bottom: 9em;
  z-index: 2;
  display: grid;
  gap: 0.6em;
  max-width: 36em;
  padding: 0.8em 1.2em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 88%);
  font-size: 0.75em;
  white-space: nowrap;
  pointer-events: none;
}

header {
  display: flex;
  gap: 1.5em;
  align-items: center;
  justify-content: space-between;
  min-width: 0;
}

h2 {
  min-width: 0;
  overflow: clip visible;
  color: var(--cyan);
  font-size: 1.4em;
  text-overflow: ellipsis;
}

.clamping {
  color: var(--green);
}

.unwritten {
  --cut: 0.4em;
  padding: 0 0.7em;
  clip-path: var(--plate);
  background: var(--amber);
  color: var(--void);
  font-family: var(--font-display);
  font-weight: 700;
}

dl {
  margin: 0;
  padding-top: 0.6em;
  border-top: 1px solid var(--line);
}

dd {
  margin: 0;
}

.figures {
  display: grid;
  grid-template-columns: 7.8em 7em 4.8em auto;
  font-family: var(--font-display);
  font-weight: 700;
}

.keys {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.3em 0.9em;
  align-items: center;
}

.keys dt {
  display: flex;
  gap: 0.3em;
  align-items: center;
  justify-content: end;
  color: var(--muted);
}
</style>
