<!-- An egg's text with its lines numbered, since that is how its faults are placed. -->
<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from 'vue';

const { text, faultLine } = defineProps<{ text: string; faultLine?: number }>();

const lines = computed(() => text.trimEnd().split(/\r\n|\r|\n/));
const list = useTemplateRef('list');

// Not `scrollIntoView`, which would also move the page from under the field being typed in.
watchPostEffect(() => {
  if (!list.value || faultLine === undefined) return;
  const { scrollHeight, clientHeight } = list.value;
  list.value.scrollTop = (scrollHeight * faultLine) / lines.value.length - clientHeight / 2;
});
</script>

<template>
  <ol ref="list" class="egg mono" aria-label="Egg text" tabindex="0">
    <li
      v-for="(line, index) in lines"
      :key="index"
      :class="{ page: line.startsWith('['), fault: index + 1 === faultLine }"
      v-text="line"
    />
  </ol>
</template>

<style scoped>
.egg {
  max-height: var(--egg-height, 30rem);
  padding-block: 0.7rem;
  overflow: auto;
  background: var(--well);
  color: #c3cfda;
  font-size: 0.8rem;
  line-height: 1.55;
  white-space: pre;
  counter-reset: line;
  outline-offset: -2px;
}

li::before {
  display: inline-block;
  width: 3.2em;
  margin-right: 1.2em;
  color: #748697;
  text-align: right;
  content: counter(line) / '';
  counter-increment: line;
}

.page {
  color: var(--cyan);
}

.fault {
  background: color-mix(in srgb, var(--red) 25%, transparent);
}
</style>
