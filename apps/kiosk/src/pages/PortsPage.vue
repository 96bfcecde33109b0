<!-- Asks which serial port the pod may use, for a browser that has no chooser of its own. -->
<script setup lang="ts">
import { StationBackdrop } from '@podbay/render/screens';
import { shell, type ViewOf } from './shell';

defineProps<{ view: ViewOf<'ports'> }>();
</script>

<template>
  <StationBackdrop>
    <div class="sheet">
      <h1>Choose the serial port</h1>
      <p v-if="view.ports.length > 0" class="muted">
        This station keeps the port until it is forgotten in the staff menu.
      </p>
      <p v-else class="muted" role="status">
        This PC has no serial port. Plug the device in, and choose its port again.
      </p>
      <button
        v-for="{ key, label } in view.ports"
        :key
        type="button"
        class="row"
        @click="shell.request({ type: 'choosePort', key })"
      >
        <bdi>{{ label }}</bdi>
      </button>
      <div class="buttons">
        <button type="button" autofocus @click="shell.request({ type: 'back' })">Cancel</button>
      </div>
    </div>
  </StationBackdrop>
</template>
