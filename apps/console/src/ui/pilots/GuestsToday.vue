<!-- Today's guests who match a search, any of whom can join the roster. -->
<script setup lang="ts">
import { SearchX, Ticket } from '@lucide/vue';
import CareerLink from '../careers/CareerLink.vue';
import EmptyState from '../kit/EmptyState.vue';
import ListPager from '../kit/ListPager.vue';
import QueryResult from '../kit/QueryResult.vue';
import { listed } from '../kit/words';
import HabitCells from './HabitCells.vue';
import MergeButton from './MergeButton.vue';
import RecordCell from './RecordCell.vue';
import RegisterGuestButton from './RegisterGuestButton.vue';
import { PAGE_SIZE, useGuests } from './roster';

const COMPANY_SHOWN = 3;

const { search } = defineProps<{ search: string }>();
const offset = defineModel<number>({ required: true });

const guests = useGuests(
  () => ({ limit: PAGE_SIZE, offset: offset.value }),
  () => search,
);

function company(callsigns: string[]): string {
  const more = callsigns.length - COMPANY_SHOWN;
  return listed(more > 1 ? [...callsigns.slice(0, COMPANY_SHOWN), `${more} more`] : callsigns);
}
</script>

<template>
  <QueryResult v-slot="{ data }" :query="guests" what="today's guests">
    <div v-if="data.total > 0" class="table-scroll">
      <table class="table" aria-label="Today's guests">
        <thead>
          <tr class="eyebrow">
            <th scope="col">Callsign</th>
            <th scope="col">With</th>
            <th scope="col">Experience</th>
            <th scope="col">Mech</th>
            <th scope="col">Flown</th>
            <th scope="col"><span class="visually-hidden">Actions</span></th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="guest in data.items" :key="guest.id">
            <th scope="row">
              <CareerLink :pilot-id="guest.id" :callsign="guest.callsign" />
            </th>
            <td class="muted">{{ company(guest.flewWith) }}</td>
            <HabitCells :pilot="guest" />
            <RecordCell :pilot="guest" />
            <td class="actions">
              <MergeButton :pilot="guest" />
              <RegisterGuestButton :pilot-id="guest.id" :callsign="guest.callsign" />
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <EmptyState v-else-if="search" :icon="SearchX" title="No guest matches">
      Nobody has checked in today as “{{ search }}”.
    </EmptyState>
    <EmptyState v-else :icon="Ticket" title="No guests yet today">
      Whoever checks in with only a callsign appears here, and can join the roster afterwards.
    </EmptyState>
    <ListPager v-model="offset" :total="data.total" :limit="PAGE_SIZE" />
  </QueryResult>
</template>
