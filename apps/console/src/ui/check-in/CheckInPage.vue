<template>
  <h1>Check-in</h1>
</template>
