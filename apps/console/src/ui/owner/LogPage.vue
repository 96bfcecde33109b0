<template>
  <h1>Log</h1>
</template>
