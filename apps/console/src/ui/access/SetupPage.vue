<!-- Creates the admin, with the key from the link that the first run prints. -->
<script setup lang="ts">
import { setupSchema } from '@podbay/formats';
import { computed, reactive } from 'vue';
import { useRoute } from 'vue-router';
import { api } from '../api/routes';
import { useForm } from '../kit/form';
import NoticeBox from '../kit/NoticeBox.vue';
import TextField from '../kit/TextField.vue';
import AccessFrame from './AccessFrame.vue';
import NewPasswordField from './NewPasswordField.vue';

const route = useRoute();
const key = computed(() => route.hash.slice(1));
const values = reactive({ name: '', password: '' });
const form = useForm(setupSchema, () => ({ ...values, key: key.value }), api.setUp);
</script>

<template>
  <AccessFrame
    v-if="key"
    title="Create the admin"
    summary="This account runs the venue. The link that brought you here works once."
  >
    <form class="stack" novalidate @submit.prevent="form.submit">
      <TextField
        v-model="values.name"
        label="Name"
        autocomplete="username"
        autofocus
        :fault="form.faults.name"
      />
      <NewPasswordField v-model="values.password" label="Password" :fault="form.faults.password" />
      <NoticeBox v-if="form.refusal" tone="bad" role="alert">{{ form.refusal }}</NoticeBox>
      <button class="button primary" :disabled="form.busy">Create admin</button>
    </form>
  </AccessFrame>
  <AccessFrame v-else title="Open the setup link" summary="This console has no admin yet.">
    <p>
      A one-time link is printed in the terminal where you ran <code>npm start</code> or
      <code>podbay serve</code>. Open it to create the admin.
    </p>
    <NoticeBox tone="idle">Lost it? Start the console again, and it prints a link.</NoticeBox>
  </AccessFrame>
</template>
