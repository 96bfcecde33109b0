<!-- The keys that work on this screen. The viewer's own come last. -->
<script setup lang="ts">
const { keys = [] } = defineProps<{ keys?: readonly { caps: string[]; does: string }[] }>();

const VIEWER_KEYS = [{ caps: ['↑', '↓'], does: 'Raise or lower the camera' }];
</script>

<template>
  <dl class="keys" aria-label="Keys">
    <template v-for="{ caps, does } in [...keys, ...VIEWER_KEYS]" :key="does">
      <dt>
        <kbd v-for="cap in caps" :key="cap">{{ cap }}</kbd>
      </dt>
      <dd>{{ does }}</dd>
    </template>
  </dl>
</template>

<style scoped>
.keys {
  position: absolute;
  right: 2.2em;
  bottom: 5em;
  display: grid;
  grid-template-columns: auto auto;
  gap: 0.4em 0.9em;
  align-items: center;
  margin: 0;
  padding: 0.8em 1.2em;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 88%);
  font-size: 0.8em;
}

dt {
  display: flex;
  gap: 0.3em;
  justify-content: end;
}

dd {
  margin: 0;
}
</style>
