<!-- One guest who waits to be confirmed. The whole row ticks them. -->
<script setup lang="ts">
import type { WaitingSignUp } from '@podbay/formats';
import { capitalised } from '../kit/words';
import { useTitles } from '../missions/titles';

defineProps<{ signUp: WaitingSignUp }>();
const tickedIds = defineModel<number[]>({ required: true });

const titleOf = useTitles();
</script>

<template>
  <label>
    <input v-model="tickedIds" type="checkbox" :value="signUp.id" />
    <span class="who">
      <span>
        <bdi class="callsign">{{ signUp.callsign }}</bdi>
        <span v-if="signUp.pilotId" class="tag tone-live">Returning</span>
      </span>
      <span class="small muted">
        {{ titleOf('vehicles', signUp.vehicle) }} · {{ capitalised(signUp.experience) }}
        <template v-if="signUp.friendOf"
          >· with <bdi>{{ signUp.friendOf }}</bdi></template
        >
      </span>
    </span>
    <span class="small muted">{{
      signUp.waitedMinutes ? `${signUp.waitedMinutes} min` : 'Now'
    }}</span>
  </label>
</template>

<style scoped>
label {
  display: flex;
  gap: 0.8rem;
  align-items: center;
  padding: 0.35rem var(--gap);
  cursor: pointer;

  &:has(:checked) {
    background: color-mix(in srgb, var(--amber) 9%, transparent);
  }
}

.who {
  display: grid;
  flex: 1;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

.callsign {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
}

.tag {
  margin-left: 0.6rem;
  font-size: 0.7rem;
}
</style>
