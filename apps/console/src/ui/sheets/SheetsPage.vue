<template>
  <h1>Score sheets</h1>
</template>
