<template>
  <p>Career</p>
</template>
