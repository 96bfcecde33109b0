<!-- What a screen shows between missions. It goes inside the station's backdrop. -->
<script setup lang="ts">
import mark from '../theme/mark.svg';

defineProps<{ title: string }>();
</script>

<template>
  <div class="scope"><img :src="mark" alt="" /></div>
  <h1>{{ title }}</h1>
  <p class="words"><slot /></p>
</template>

<style scoped>
/* The mark, in the rings of a radar scope. */
.scope {
  display: grid;
  place-items: center;
  width: 16em;
  height: 16em;
  border: 1px solid rgb(95 220 240 / 35%);
  border-radius: 50%;
  background:
    conic-gradient(from 40deg, transparent 72%, rgb(95 220 240 / 22%)),
    repeating-radial-gradient(transparent 0 1.94em, rgb(95 220 240 / 16%) 1.97em, transparent 2em);
}

img {
  width: 7em;
  filter: drop-shadow(0 0 1.5em rgb(255 178 56 / 40%));
}

h1 {
  margin-top: 0.25em;
  font-size: 3.6em;
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

.words {
  color: var(--muted);
  font-size: 1.15em;
}
</style>
