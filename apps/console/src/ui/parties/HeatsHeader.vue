<!-- The top of the pages of parties and of league nights, which lead to each other. -->
<script setup lang="ts">
import { PartyPopper, Trophy } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import PageHeader from '../kit/PageHeader.vue';

const PAGES = [
  { path: '/parties', label: 'Parties', icon: PartyPopper },
  { path: '/leagues', label: 'League nights', icon: Trophy },
];

defineProps<{ title: string; summary: string }>();
</script>

<template>
  <PageHeader :title :summary>
    <nav class="row" aria-label="Parties and league nights">
      <RouterLink
        v-for="page in PAGES"
        :key="page.path"
        :to="page.path"
        :class="['button', $route.path === page.path ? 'accent' : 'quiet']"
      >
        <component :is="page.icon" />{{ page.label }}
      </RouterLink>
    </nav>
  </PageHeader>
</template>
