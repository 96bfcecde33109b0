<!-- A button that opens a short list of things to do. Its attributes go to the button. -->
<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui';
import type { Offer } from './offer';

defineOptions({ inheritAttrs: false });
defineProps<{ offers: Offer[] }>();
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="button" v-bind="$attrs"><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent align="end" :side-offset="4" as-child>
        <div class="popup">
          <DropdownMenuItem v-for="offer in offers" :key="offer.label" as-child @select="offer.run">
            <div class="offer" :class="{ destroys: offer.destroys }">
              <component :is="offer.icon" />{{ offer.label }}
            </div>
          </DropdownMenuItem>
        </div>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style scoped>
.popup {
  min-width: 11rem;
  outline: none;
}

.offer {
  display: flex;
  gap: 0.7rem;
  align-items: center;
  min-height: var(--control-height);
  padding: 0 1rem 0 0.7rem;
  outline: none;
  cursor: pointer;
}

.offer[data-highlighted] {
  background: color-mix(in srgb, var(--cyan) 18%, var(--panel));
  box-shadow: inset 3px 0 var(--cyan);
}

.destroys {
  color: #ff9288;
}
</style>
