<!-- Looks up a pilot's check-in code: that of the pilot given, or else of one who is searched for. -->
<script setup lang="ts">
import { KeySquare } from '@lucide/vue';
import {
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
  DialogTrigger,
} from 'reka-ui';
import { ref } from 'vue';
import CallsignInput from '../check-in/CallsignInput.vue';
import { NOBODY } from '../check-in/seats';
import FormField from '../kit/FormField.vue';
import PassCard from './PassCard.vue';

defineProps<{ pilot?: { id: number; callsign: string } }>();

const picked = ref(NOBODY);
</script>

<template>
  <DialogRoot @update:open="picked = NOBODY">
    <DialogTrigger class="button"><KeySquare />Pilot's code</DialogTrigger>
    <DialogPortal>
      <DialogOverlay class="overlay">
        <DialogContent class="dialog panel stack">
          <header>
            <DialogTitle>Pilot's code</DialogTitle>
            <DialogDescription class="muted">
              For a pilot who has lost their score sheet. Be sure that it is them.
            </DialogDescription>
          </header>
          <PassCard v-if="pilot" :pilot-id="pilot.id" :callsign="pilot.callsign" />
          <template v-else>
            <FormField
              v-slot="{ control }"
              label="Pilot"
              hint="From the roster, or today's guests."
            >
              <CallsignInput v-model="picked" v-bind="control" />
            </FormField>
            <PassCard
              v-if="picked.pilotId"
              :pilot-id="picked.pilotId"
              :callsign="picked.callsign"
            />
          </template>
          <div class="row end"><DialogClose class="button">Close</DialogClose></div>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>
