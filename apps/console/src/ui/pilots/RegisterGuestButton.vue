<!-- Opens the dialog that puts a guest on the roster. -->
<script setup lang="ts">
import { UserPlus } from '@lucide/vue';
import { ref } from 'vue';
import RegisterDialog from './RegisterDialog.vue';

defineProps<{ pilotId: number; callsign: string }>();

const isOpen = ref(false);
</script>

<template>
  <span>
    <button
      type="button"
      class="button accent"
      :aria-label="`Register ${callsign}`"
      @click="isOpen = true"
    >
      <UserPlus />Register
    </button>
    <RegisterDialog v-if="isOpen" :pilot-id :callsign @close="isOpen = false" />
  </span>
</template>
