<!-- The operator's message, along the top of the screen and clear of a pilot's sights. -->
<script setup lang="ts">
import '@fontsource/noto-emoji/400.css';
import '@fontsource/noto-sans-arabic/arabic-400.css';
import '@fontsource/noto-sans-devanagari/devanagari-400.css';
import '@fontsource/noto-sans-hebrew/hebrew-400.css';
import '@fontsource/noto-sans-thai/thai-400.css';
import '@fontsource/unifont/400.css';

defineProps<{ text: string }>();
</script>

<template>
  <div class="message" role="alert" aria-label="Message from the operator">
    <span class="eyebrow">Operator</span>
    <p dir="auto">{{ text }}</p>
  </div>
</template>

<style scoped>
.message {
  position: absolute;
  inset: 3.3em 0 auto;
  z-index: 9;
  display: flex;
  width: fit-content;
  max-width: 43em;
  margin: auto;
  clip-path: var(--plate);
  background: rgb(8 12 17 / 92%);
  pointer-events: none;
  animation: arrive 0.25s;
}

.eyebrow {
  display: grid;
  place-items: center;
  padding: 0 1em;
  background: var(--cyan);
  color: var(--void);
  font-weight: 700;
}

/* A font is fetched only for a script that needs it. Unifont is coarse, but has every letter. */
p {
  padding: 0.5em 1em;
  font-family:
    'Inter Variable', 'Noto Sans Arabic', 'Noto Sans Hebrew', 'Noto Sans Devanagari',
    'Noto Sans Thai', 'Noto Sans CJK SC', 'PingFang SC', 'Microsoft YaHei', 'Malgun Gothic',
    'Nirmala UI', 'Noto Emoji', Unifont, sans-serif;
  font-size: 1.2em;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

@keyframes arrive {
  from {
    opacity: 0;
    translate: 0 -1em;
  }
}
</style>
