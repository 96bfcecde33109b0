<!-- Chooses the serial ports of the RIO board and the sign, and shows how each is doing. -->
<script setup lang="ts">
import { describePort, LINE_NAMES, type Devices, type LineName } from '@podbay/station/browser';
import { computed, ref } from 'vue';
import { statusOf } from './line-status';
import { podHardware } from './use-hardware';

const TITLES: Record<LineName, string> = { rio: 'RIO board', sign: 'Sign' };
const BAUD_RATES = [1200, 2400, 4800, 9600, 19_200, 38_400, 57_600, 115_200];

const { devices } = defineProps<{ devices: Devices }>();

const { isSecureContext } = window;
const { origin } = location;
const refusal = ref<string | null>(null);

const rioBaud = computed({
  get: () => devices.settings.value.serial.rioBaud,
  set: (baud) => podHardware.value?.change({ rioBaud: baud }),
});
const rates = computed(() => [...new Set([...BAUD_RATES, rioBaud.value])].sort((a, b) => a - b));
const rows = computed(() => {
  const hardware = podHardware.value;
  if (!hardware) return [];
  return LINE_NAMES.map((name) => {
    const id = hardware.settings[name];
    return { name, port: id && describePort(id), ...statusOf(hardware, name) };
  });
});

function choose(name: LineName): void {
  refusal.value = null;
  podHardware.value?.choose(name).catch((error: Error) => {
    // That is how the browser says that its list was closed with nothing picked.
    if (error.name !== 'NotFoundError') refusal.value = error.message;
  });
}
</script>

<template>
  <div class="ports">
    <div
      v-for="{ name, port, tone, text } in rows"
      :key="name"
      class="line"
      role="group"
      :aria-label="TITLES[name]"
    >
      <div class="about">
        <p>
          <strong>{{ TITLES[name] }}</strong> {{ port }}
        </p>
        <p role="status" :class="tone">{{ text }}</p>
      </div>
      <select v-if="name === 'rio'" v-model="rioBaud" class="key" aria-label="Baud rate">
        <option v-for="rate in rates" :key="rate" :value="rate">{{ rate }} baud</option>
      </select>
      <button v-if="port" type="button" class="key" @click="podHardware?.change({ [name]: null })">
        Forget
      </button>
      <button type="button" class="key" @click="choose(name)">Choose port</button>
    </div>
    <p v-if="refusal" role="alert" class="bad">{{ refusal }}</p>

    <template v-if="!podHardware">
      <p v-if="isSecureContext">
        This browser has no Web Serial, which a RIO board and a serial sign need. Use Chrome or
        Edge.
      </p>
      <p v-else>
        Web Serial is off on plain HTTP. For a RIO board or a serial sign, start Chrome or Edge with
        <code>--unsafely-treat-insecure-origin-as-secure={{ origin }}</code>
      </p>
    </template>
    <p>
      Any small screen can be a sign: open <a href="/sign" target="_blank">{{ origin }}/sign</a> on
      it.
    </p>
  </div>
</template>

<style scoped>
.ports {
  display: grid;
  gap: 0.7em;
  color: var(--muted);
}

.line {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5em;
  padding-bottom: 0.7em;
  border-bottom: 1px solid var(--line);
}

.about {
  flex: 1 1 12em;
}

strong {
  margin-right: 0.4em;
  color: var(--text);
}

.good {
  color: var(--green);
}

.bad {
  color: var(--red);
}

code {
  display: block;
  margin-top: 0.4em;
  color: var(--text);
  font-family: var(--font-mono);
  overflow-wrap: anywhere;
  user-select: all;
}

a {
  color: var(--cyan);
}
</style>
