<template>
  <h1>Parties</h1>
</template>
