<!-- Puts the open question. The focus starts on the harmless answer. -->
<script setup lang="ts">
import {
  AlertDialogCancel,
  AlertDialogContent,
  AlertDialogDescription,
  AlertDialogOverlay,
  AlertDialogPortal,
  AlertDialogRoot,
  AlertDialogTitle,
} from 'reka-ui';
import { openQuestion } from './confirm';
</script>

<template>
  <AlertDialogRoot v-if="openQuestion" open @update:open="openQuestion.answer(false)">
    <AlertDialogPortal>
      <AlertDialogOverlay class="overlay">
        <AlertDialogContent class="dialog panel stack">
          <header>
            <AlertDialogTitle>{{ openQuestion.title }}</AlertDialogTitle>
            <AlertDialogDescription class="muted">
              {{ openQuestion.consequence }}
            </AlertDialogDescription>
          </header>
          <div class="row end">
            <AlertDialogCancel class="button">Go back</AlertDialogCancel>
            <button type="button" class="button danger" @click="openQuestion.answer(true)">
              {{ openQuestion.action }}
            </button>
          </div>
        </AlertDialogContent>
      </AlertDialogOverlay>
    </AlertDialogPortal>
  </AlertDialogRoot>
</template>
