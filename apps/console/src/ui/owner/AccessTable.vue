<!-- Accounts or tokens, each with its role and the buttons that act on it. -->
<script setup lang="ts">
import type { StaffMember, Token } from '@podbay/formats';
import { useVenueTime } from '../kit/venue-time';

defineProps<{ label: string; rows: (StaffMember | Token)[]; ownName?: string }>();
defineSlots<{ default: (props: { row: StaffMember | Token }) => unknown }>();

const { formatInstant } = useVenueTime();
</script>

<template>
  <div class="table-scroll">
    <table class="table" :aria-label="label">
      <thead>
        <tr class="eyebrow">
          <th scope="col">Name</th>
          <th scope="col">Role</th>
          <th scope="col">Since</th>
          <th scope="col"><span class="visually-hidden">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.id">
          <th scope="row">
            <bdi>{{ row.name }}</bdi> <span v-if="row.name === ownName" class="eyebrow">you</span>
          </th>
          <td>
            <span :class="['tag', row.role === 'admin' ? 'tone-busy' : 'tone-live']">{{
              row.role
            }}</span>
          </td>
          <td class="muted small">{{ formatInstant(row.createdAt) }}</td>
          <td class="actions"><slot :row="row" /></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>
