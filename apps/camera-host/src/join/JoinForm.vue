<!-- A guest says who they are and what they will fly. -->
<script setup lang="ts">
import {
  callsignSchema,
  DEFAULT_VEHICLE,
  FIRST_LEVEL,
  MAX_CALLSIGN_CHARACTERS,
  type OfferedMech,
  type PilotGreeting,
  type SignUpChoice,
} from '@podbay/formats';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import CallsignField from './CallsignField.vue';
import CodeForm from './CodeForm.vue';
import LevelPicker from './LevelPicker.vue';
import MechPicker from './MechPicker.vue';
import { useAttempt } from './use-attempt';
import type { Wish } from './use-visit';

const { start, ask } = defineProps<{
  mechs: OfferedMech[];
  /** This phone has other requests, to go back to. */
  isForFriend: boolean;
  start: SignUpChoice | undefined;
  linkedCode: string | undefined;
  ask: (wish: Wish) => Promise<void>;
}>();
defineEmits<{ back: []; restart: [] }>();

const typed = ref(start?.callsign ?? '');
const suggestion = ref('');
const vehicle = ref(start?.vehicle ?? DEFAULT_VEHICLE);
const experience = ref(start?.experience ?? FIRST_LEVEL);
const returning = shallowRef<PilotGreeting & { code: string }>();
const attempt = useAttempt();

const ownCallsign = computed(() =>
  returning.value?.isCallsignTaken ? undefined : returning.value?.callsign,
);
const callsign = computed(() => ownCallsign.value ?? (typed.value.trim() || suggestion.value));
watch(callsign, () => (attempt.fault = undefined));

// A refusal grows from the foot of the screen, where its end would go unread.
const footer = useTemplateRef('footer');
watch(
  () => attempt.fault,
  (fault) => fault && footer.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
);

function greet(pilot: PilotGreeting, code: string): void {
  returning.value = { ...pilot, code };
  typed.value = '';
  vehicle.value = pilot.vehicle;
  experience.value = pilot.experience;
}

function join(): Promise<void> {
  return attempt.run(async () => {
    if (!callsignSchema.safeParse(callsign.value).success) {
      throw new Error(`Choose a callsign of 1 to ${MAX_CALLSIGN_CHARACTERS} characters.`);
    }
    await ask({
      callsign: callsign.value,
      vehicle: vehicle.value,
      experience: experience.value,
      code: returning.value?.code,
    });
  });
}
</script>

<template>
  <div v-if="returning" class="welcome" role="status">
    <h1>
      Welcome back, <bdi>{{ returning.callsign }}</bdi>
    </h1>
    <p class="hint">
      <template v-if="returning.isCallsignTaken">
        Somebody else has that callsign now. Pick another, and your record comes with you.
      </template>
      <template v-else>Here is what you flew last. This mission goes on your record.</template>
      {{ ' ' }}<button type="button" class="link" @click="$emit('restart')">Not you?</button>
    </p>
  </div>
  <template v-else>
    <h1>{{ isForFriend ? 'Add a friend' : 'Climb aboard' }}</h1>
    <CodeForm :linked-code @greet="greet" />
  </template>
  <form class="choices" novalidate @submit.prevent="join">
    <CallsignField v-if="!ownCallsign" v-model="typed" v-model:suggestion="suggestion" />
    <MechPicker v-model="vehicle" :mechs />
    <LevelPicker v-model="experience" />
    <footer ref="footer">
      <p v-if="attempt.fault" class="fault" role="alert">{{ attempt.fault }}</p>
      <div class="entry">
        <button v-if="isForFriend" type="button" class="button" @click="$emit('back')">Back</button>
        <button class="button primary" :aria-busy="attempt.isBusy">Join the queue</button>
      </div>
    </footer>
  </form>
</template>

<style scoped>
.welcome bdi {
  color: var(--amber);
}

.choices {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 1.3rem;
}

footer {
  display: grid;
  gap: 0.6rem;
  scroll-margin: 1rem;
}
</style>
