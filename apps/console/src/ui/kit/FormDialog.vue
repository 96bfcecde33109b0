<!-- A form in a dialog, open for as long as it is mounted. -->
<script setup lang="ts">
import {
  DialogClose,
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui';
import NoticeBox from './NoticeBox.vue';

defineProps<{
  title: string;
  description: string;
  /** The label of the button that submits it. */
  action: string;
  refusal?: string;
  busy?: boolean;
}>();
defineEmits<{ submit: []; close: [] }>();
</script>

<template>
  <DialogRoot open @update:open="$emit('close')">
    <DialogPortal>
      <DialogOverlay class="overlay">
        <DialogContent class="dialog panel">
          <form class="stack" novalidate @submit.prevent="$emit('submit')">
            <header>
              <DialogTitle>{{ title }}</DialogTitle>
              <DialogDescription class="muted">{{ description }}</DialogDescription>
            </header>
            <slot />
            <NoticeBox v-if="refusal" tone="bad" role="alert">{{ refusal }}</NoticeBox>
            <div class="row end">
              <DialogClose class="button">Cancel</DialogClose>
              <button class="button primary" :disabled="busy">{{ action }}</button>
            </div>
          </form>
        </DialogContent>
      </DialogOverlay>
    </DialogPortal>
  </DialogRoot>
</template>
