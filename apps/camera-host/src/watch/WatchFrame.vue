<!-- A phone's screen around the picture. Upright, the choices lie under it. Sideways, or with a
     card up, the picture has the whole screen, and they are in a drawer. -->
<script setup lang="ts">
import { Maximize, Users, Volume2, VolumeX, X } from '@lucide/vue';
import { ownName, PodbayLogo } from '@podbay/render/screens';
import { ref } from 'vue';

defineProps<{
  /** Without them there is only the picture. */
  hasControls: boolean;
  venueName: string | undefined;
  hasPicture: boolean;
  hasChoices: boolean;
  isReconnecting: boolean;
}>();
const hasSound = defineModel<boolean>('sound', { required: true });

const isOpen = ref(false);
const { fullscreenEnabled } = document;

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
</script>

<template>
  <main class="frame" :class="{ pictured: hasControls && hasPicture, open: isOpen }">
    <header v-if="hasControls">
      <PodbayLogo class="logo" />
      <bdi class="venue eyebrow">{{ ownName(venueName) }}</bdi>
      <button
        v-if="hasChoices"
        type="button"
        class="drawer"
        :aria-expanded="isOpen"
        @click="isOpen = !isOpen"
      >
        <component :is="isOpen ? X : Users" />{{ isOpen ? 'Close' : 'Follow' }}
      </button>
      <template v-if="hasPicture">
        <button
          type="button"
          aria-label="Sound"
          :aria-pressed="hasSound"
          @click="hasSound = !hasSound"
        >
          <component :is="hasSound ? Volume2 : VolumeX" />
        </button>
        <button
          v-if="fullscreenEnabled"
          type="button"
          aria-label="Full screen"
          @click="toggleFullScreen"
        >
          <Maximize />
        </button>
      </template>
    </header>
    <div class="picture" @click="isOpen = false">
      <div class="screen"><slot /></div>
      <p v-if="hasControls && isReconnecting" class="alarm" role="alert">
        Signal lost. Calling again…
      </p>
    </div>
    <nav v-if="hasControls && hasChoices" aria-label="What to watch" @click="isOpen = false">
      <slot name="choices" />
    </nav>
  </main>
</template>

<style scoped>
.frame {
  position: fixed;
  inset: 0;
  display: flex;
  flex-direction: column;
  overflow: hidden;
  font-size: clamp(15px, 2.2vmin, 22px);
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}

header {
  display: flex;
  flex: none;
  gap: 0.4em;
  align-items: center;
  min-height: 3.8em;
  padding: 0 0.8em;
}

.venue {
  flex: 1;
  overflow: hidden;
  padding: 0 0.4em;
  text-align: right;
  text-overflow: ellipsis;
  white-space: nowrap;
}

button {
  --cut: 0.5em;
  display: flex;
  flex: none;
  gap: 0.4em;
  align-items: center;
  height: 2.95em;
  padding: 0 0.8em;
  border: 0;
  clip-path: var(--plate);
  background: rgb(24 34 45 / 88%);
  font-family: var(--font-display);
  font-weight: 700;
  outline-offset: -3px;
  cursor: pointer;
  pointer-events: auto;
}

button svg {
  width: 1.35em;
  height: 1.35em;
}

[aria-pressed='true'] {
  color: var(--amber);
}

.picture {
  position: relative;
  flex: 1;
  container-type: size;
}

/* The cards are sized in ems, as on a station, but by the picture and not the window. */
.screen {
  position: absolute;
  inset: 0;
  isolation: isolate;
  font-size: max(9px, min(2.5cqh, 1.45cqw));
}

nav {
  overflow-y: auto;
  overscroll-behavior: contain;
  background: var(--panel);
}

.alarm {
  position: absolute;
  inset: 45% 0 auto;
  width: fit-content;
  margin: auto;
  padding: 0.4em 1.2em;
  clip-path: var(--plate);
  background: var(--red);
  color: var(--void);
  font-family: var(--font-display);
  font-weight: 700;
}

/* A `.backdrop` is the programme's card: its line-up or its podium. */
@media (orientation: portrait) {
  .frame:not(:has(.backdrop)) .drawer,
  .pictured:has(.backdrop) .venue,
  .pictured:has(.backdrop):not(.open) nav,
  .pictured .screen :deep(.logo) {
    display: none;
  }

  .logo {
    margin-right: auto;
  }

  .pictured:has(.backdrop) nav {
    position: absolute;
    inset: auto 0 0;
    max-height: 60%;
  }

  .pictured:not(:has(.backdrop)) .picture {
    flex: none;
    height: min(100vw, 52%);
  }

  .pictured:not(:has(.backdrop)) nav {
    flex: 1;
  }
}

@media (orientation: landscape) {
  header {
    position: absolute;
    inset: auto 0 0;
    z-index: 2;
    pointer-events: none;
  }

  /* A card's own top corner is empty. */
  .pictured:has(.backdrop):not(.open) header {
    inset: 0 0 auto;
  }

  .pictured header :is(.logo, .venue) {
    visibility: hidden;
  }

  nav {
    position: absolute;
    inset: 0 0 0 auto;
    z-index: 1;
    width: min(21em, 60%);
    border-bottom: 3.8em solid transparent;
    background: rgb(8 12 17 / 90%);
    visibility: hidden;
    translate: 100%;
    transition:
      translate 0.2s,
      visibility 0.2s;
  }

  .open nav {
    visibility: visible;
    translate: none;
  }
}
</style>
