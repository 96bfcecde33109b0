<!-- The levels, each explained in a line. -->
<script setup lang="ts">
import { LEVEL_MEANINGS, LEVELS, type Level } from '@podbay/formats';

const level = defineModel<Level>({ required: true });
</script>

<template>
  <fieldset>
    <legend class="eyebrow">Level</legend>
    <div class="levels">
      <label v-for="each in LEVELS" :key="each" class="option">
        <input v-model="level" type="radio" name="level" :value="each" />
        <b>{{ each }}</b>
        <small>{{ LEVEL_MEANINGS[each] }}</small>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.levels {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;
}

.option {
  padding-inline: 0.8rem;
}

b {
  text-transform: capitalize;
}
</style>
