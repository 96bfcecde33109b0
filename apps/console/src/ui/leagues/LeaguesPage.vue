<template>
  <p>League nights</p>
</template>
