<!-- Takes down an alarm that tells of a past event. Any other ends when its cause does. -->
<script setup lang="ts">
import type { Alarm } from '@podbay/formats';
import { useAction } from '../kit/action';
import { healthApi } from './api';

defineProps<{ alarm: Alarm }>();

const action = useAction();
</script>

<template>
  <button
    v-if="alarm.dismissible"
    class="button"
    :disabled="action.busy"
    @click="action.run(() => healthApi.dismiss(alarm))"
  >
    Dismiss
  </button>
</template>
