<!-- Signs the operator in. The router then takes them where they were going. -->
<script setup lang="ts">
import { signInSchema } from '@podbay/formats';
import { reactive } from 'vue';
import { api } from '../api/routes';
import { useForm } from '../kit/form';
import NoticeBox from '../kit/NoticeBox.vue';
import TextField from '../kit/TextField.vue';
import AccessFrame from './AccessFrame.vue';

const values = reactive({ name: '', password: '' });
const form = useForm(signInSchema, () => values, api.signIn);
</script>

<template>
  <AccessFrame title="Sign in" summary="The pods are waiting.">
    <form class="stack" novalidate @submit.prevent="form.submit">
      <TextField
        v-model="values.name"
        label="Name"
        autocomplete="username"
        autofocus
        :fault="form.faults.name"
      />
      <TextField
        v-model="values.password"
        label="Password"
        type="password"
        autocomplete="current-password"
        :fault="form.faults.password"
      />
      <NoticeBox v-if="form.refusal" tone="bad" role="alert">{{ form.refusal }}</NoticeBox>
      <button class="button primary" :disabled="form.busy">Sign in</button>
      <p v-if="form.refusal" class="muted small">
        Forgotten it? Ask an admin, or run <code class="mono">podbay password NAME</code> on the
        console’s machine.
      </p>
    </form>
  </AccessFrame>
</template>
