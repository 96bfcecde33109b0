<!-- Chooses the days that the report covers. Its model is undefined while they are no span. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { daySpanSchema, type DaySpan } from '@podbay/formats';
import { computed, reactive, ref, watch, watchEffect } from 'vue';
import SegmentedChoice from '../kit/SegmentedChoice.vue';
import { useVenueTime } from '../kit/venue-time';
import { capitalised, choicesOf } from '../kit/words';
import { dayFormat } from './figures';
import { spanOf, type Period } from './periods';

const CHOICES = choicesOf<Period | 'custom'>(['day', 'week', 'month', 'year', 'custom']);

const span = defineModel<DaySpan>();

const { today } = useVenueTime();
const formatSpan = dayFormat({ dateStyle: 'medium' });
const period = ref<Period | 'custom'>('day');
const back = ref(0);
/** Custom days start from the period that was showing. */
const days = reactive({ from: '', to: '' });
const checked = computed(() => daySpanSchema.safeParse(days));

watch(period, () => (back.value = 0));
watchEffect(() => {
  if (period.value !== 'custom') Object.assign(days, spanOf(period.value, today(), back.value));
});
watch(checked, ({ data }) => (span.value = data), { immediate: true });

const title = computed(() => {
  if (back.value > 0) return formatSpan(days.from, days.to);
  return period.value === 'day' ? 'Today' : `This ${period.value}`;
});
</script>

<template>
  <div class="row">
    <SegmentedChoice v-model="period" label="Period" :choices="CHOICES" />
    <template v-if="period === 'custom'">
      <input v-model="days.from" class="input day" type="date" aria-label="First day" />
      <span class="muted">to</span>
      <input v-model="days.to" class="input day" type="date" aria-label="Last day" />
      <p v-if="checked.error" class="small fault" role="alert">
        {{
          days.from && days.to
            ? capitalised(checked.error.issues[0]?.message ?? '')
            : 'Give both days'
        }}.
      </p>
    </template>
    <template v-else>
      <button class="button icon" :aria-label="`Previous ${period}`" @click="back++">
        <ChevronLeft />
      </button>
      <button
        class="button icon"
        :aria-label="`Next ${period}`"
        :disabled="back === 0"
        @click="back--"
      >
        <ChevronRight />
      </button>
      <p class="title" role="status">{{ title }}</p>
    </template>
  </div>
</template>

<style scoped>
.day {
  width: 10rem;
}

.title {
  margin-left: 0.4rem;
  font-family: var(--font-display);
  font-size: 1.2rem;
  font-weight: 700;
}

.fault {
  color: var(--red);
}
</style>
