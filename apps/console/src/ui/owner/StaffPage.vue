<template>
  <h1>Staff</h1>
</template>
