<template>
  <p>Webhooks</p>
</template>
