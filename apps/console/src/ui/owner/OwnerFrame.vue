<!-- What surrounds each of the owner's pages, and what an operator sees in their place. -->
<script setup lang="ts">
import { Archive, ChartColumn, Lock, ScrollText, ShieldUser, Webhook } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { isAdmin } from '../api/session';
import EmptyState from '../kit/EmptyState.vue';
import PageHeader from '../kit/PageHeader.vue';

const PAGES = [
  { path: '/report', label: 'Report', icon: ChartColumn },
  { path: '/staff', label: 'Staff', icon: ShieldUser },
  { path: '/log', label: 'Log', icon: ScrollText },
  { path: '/backups', label: 'Backups', icon: Archive },
  { path: '/webhooks', label: 'Webhooks', icon: Webhook },
];

defineProps<{ title: string; summary: string }>();
</script>

<template>
  <PageHeader :title="title" :summary="summary">
    <nav v-if="isAdmin" class="row" aria-label="Owner’s pages">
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
  <slot v-if="isAdmin" />
  <EmptyState v-else class="panel" :icon="Lock" title="This page is for admins">
    You are signed in as an operator. An admin can sign in here, or make you one.
    <template #action><RouterLink class="button" to="/">Back to the desk</RouterLink></template>
  </EmptyState>
</template>
