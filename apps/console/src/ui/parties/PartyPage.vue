<template>
  <h1>Party</h1>
</template>
