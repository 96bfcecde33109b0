<!-- One station or host in the editor: whether it takes part, and as what. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import type { EggHost, HostRole, Station } from '@podbay/formats';
import { computed } from 'vue';
import SelectField from '../kit/SelectField.vue';
import type { Choice } from '../kit/words';
import { ROLE_CHOICES, ROLES } from '../stations/roles';

const { address, station, host } = defineProps<{
  address: string;
  /** Undefined for a bot of its own, and for a console. */
  station?: Station;
  /** Undefined while the station sits this mission out. */
  host?: EggHost;
}>();
defineEmits<{ assign: [role: HostRole]; leave: [] }>();

const DUTIES: Record<HostRole, string> = {
  pod: 'Flies a camera ship instead of a mech.',
  camera: 'Shows the mission to the lobby as it happens.',
  review: 'Plays the debrief when the mission ends.',
  console: 'Names the console in the egg, and needs no station.',
};

const name = computed(() => station?.name ?? address);
const roleChoices = computed((): Choice<HostRole>[] =>
  host?.role === 'console'
    ? [{ value: 'console', label: 'Console' }, ...ROLE_CHOICES]
    : ROLE_CHOICES,
);
</script>

<template>
  <fieldset class="host" :class="{ out: !host }" :aria-label="name">
    <label v-if="station" class="who">
      <input
        type="checkbox"
        :aria-label="`${name} takes part`"
        :checked="Boolean(host)"
        @change="host ? $emit('leave') : $emit('assign', station.defaultRole)"
      />
      <span>
        <bdi class="name">{{ name }}</bdi>
        <span v-if="station.health.online" class="address mono muted">{{ address }}</span>
        <span v-else class="address offline">Offline</span>
      </span>
    </label>
    <div v-else class="who">
      <button class="button quiet icon" :aria-label="`Remove ${name}`" @click="$emit('leave')">
        <X />
      </button>
      <span>
        <span class="name">{{ host?.bot ? 'Bot' : host && ROLES[host.role].label }}</span>
        <span class="address mono muted">{{ address }}</span>
      </span>
    </div>

    <p v-if="!host" class="duty muted">Sits this mission out.</p>
    <template v-else>
      <SelectField
        v-if="station"
        label="Role"
        :model-value="host.role"
        :choices="roleChoices"
        @update:model-value="$emit('assign', $event)"
      />
      <div class="details">
        <slot>
          <p class="duty muted">{{ DUTIES[host.role] }}</p>
        </slot>
      </div>
      <div v-if="$slots.note" class="details"><slot name="note" /></div>
    </template>
  </fieldset>
</template>

<style scoped>
.host {
  display: grid;
  grid-template-columns: 9.5rem 6.9rem minmax(0, 1fr);
  gap: 0.5rem;
  align-items: end;
  padding: 0.65rem 0.75rem 0.8rem var(--gap);
  border-bottom: 1px solid var(--line);
  font-size: 0.92rem;
}

.out {
  padding-block: 0.4rem;
  background: var(--well);
}

.who {
  display: grid;
  grid-template-columns: 1.3rem minmax(0, 1fr);
  gap: 0.7rem;
  align-items: center;
  min-height: var(--control-height);
}

label {
  cursor: pointer;
}

.who .button {
  justify-self: center;
}

.name,
.address {
  display: block;
  overflow: hidden;
  line-height: 1.3;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.name {
  font-family: var(--font-display);
  font-size: 1.1rem;
  font-weight: 700;
}

.address {
  font-size: 0.75rem;
}

.offline {
  color: var(--red);
}

.details {
  grid-column: 3;
}

.duty {
  display: flex;
  grid-column: 2 / -1;
  align-items: center;
  min-height: var(--control-height);
}

.details .duty {
  padding-left: 0.4rem;
}

@container (width < 63rem) {
  .host {
    padding-right: var(--gap);
  }

  .details:not(:has(> .duty)) {
    grid-column: 1 / -1;
  }
}
</style>
