<template>
  <h1>Timeline</h1>
</template>
