<!-- The maps as a gallery of cards, beside the chosen one in the chosen time and weather. -->
<script setup lang="ts">
import { Check, Mountain, Plane } from '@lucide/vue';
import type { CatalogItem, TimeOfDay, Weather } from '@podbay/formats';
import { RadioGroupIndicator, RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import DrawnPicture from './DrawnPicture.vue';

const { maps } = defineProps<{ maps: CatalogItem[]; time: TimeOfDay; weather: Weather }>();
const map = defineModel<string>({ required: true });

const chosen = computed(() => maps.find(({ name }) => name === map.value));
</script>

<template>
  <div class="gallery">
    <figure v-if="chosen">
      <DrawnPicture
        class="fill"
        :subject="{ map, time, weather }"
        :alt="`${chosen.title}: ${time}, ${weather}`"
        :icon="Mountain"
        urgent
      >
        <template #fault="{ fault }">
          <span class="small muted fault" role="status">No picture. {{ fault }}</span>
        </template>
      </DrawnPicture>
      <!-- In a tab of its own, since leaving would lose the form. -->
      <RouterLink
        class="button browse"
        target="_blank"
        :to="{ path: '/content/maps', query: { name: map } }"
      >
        <Plane />Fly over
      </RouterLink>
      <figcaption>
        <p class="eyebrow">{{ time }} · {{ weather }}</p>
        <h3>{{ chosen.title }}</h3>
        <p class="small">{{ chosen.description }}</p>
      </figcaption>
    </figure>

    <RadioGroupRoot v-model="map" class="cards" aria-label="Map">
      <RadioGroupItem v-for="{ name, title } in maps" :key="name" :value="name" class="card">
        <DrawnPicture
          class="fill"
          :subject="{ map: name, time: 'day', weather: 'clear' }"
          alt=""
          :icon="Mountain"
        />
        <RadioGroupIndicator class="tick"><Check aria-hidden="true" /></RadioGroupIndicator>
        <span class="title">{{ title }}</span>
      </RadioGroupItem>
    </RadioGroupRoot>
  </div>
</template>

<style scoped>
.gallery {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 36%;
  gap: 0.6rem;
}

.cards {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.45rem;
  align-content: start;
}

figure,
.card {
  position: relative;
  isolation: isolate;
  display: grid;
  align-content: end;
  margin: 0;
  padding: 0;
  overflow: hidden;
  border: 0;
  border-radius: var(--radius);
  background: linear-gradient(var(--raised), var(--well));
}

figure {
  --caption-height: 4rem;

  min-height: 18rem;
}

.gallery .fill {
  position: absolute;
  inset: 0;
  z-index: -1;
}

.browse {
  --face: rgb(8 12 17 / 85%);

  position: absolute;
  inset: 0.6rem 0.6rem auto auto;
}

.fault {
  padding-inline: 2rem;
  text-align: center;
}

figcaption {
  padding: 2.5rem 1.2rem 0.9rem;
  background: linear-gradient(transparent, rgb(8 12 17 / 72%) 45%, rgb(8 12 17 / 90%));

  .eyebrow {
    color: var(--amber);
  }

  h3 {
    margin-bottom: 0.2rem;
    font-size: 1.9rem;
    letter-spacing: 0.03em;
    text-transform: uppercase;
  }
}

.card {
  --caption-height: 1.2rem;

  height: 5.2rem;
  text-align: left;
  cursor: pointer;

  &::after {
    position: absolute;
    inset: 0;
    border: 1px solid rgb(255 255 255 / 12%);
    border-radius: inherit;
    content: '';
  }

  &:hover::after {
    border-color: var(--text);
  }

  &[aria-checked='true']::after {
    border: 2px solid var(--amber);
  }
}

.title {
  padding: 0.9rem 0.55rem 0.3rem;
  overflow: hidden;
  background: linear-gradient(transparent, rgb(8 12 17 / 85%) 75%);
  font-family: var(--font-display);
  font-size: 0.9rem;
  font-weight: 700;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.tick {
  position: absolute;
  inset: 0 0 auto auto;
  display: flex;
  padding: 0.2rem 0.25rem 0.2rem 0.55rem;
  background: var(--amber);
  clip-path: polygon(0 0, 100% 0, 100% 100%, 0.45rem 100%);
  color: var(--void);
  font-size: 0.85rem;
}

@container (width < 46rem) {
  .gallery {
    grid-template-columns: minmax(0, 1fr);
  }

  .cards {
    grid-template-columns: repeat(auto-fill, minmax(max(8rem, 22%), 1fr));
  }
}
</style>
