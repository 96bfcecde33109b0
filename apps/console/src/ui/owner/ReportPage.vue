<template>
  <h1>Report</h1>
</template>
