<template>
  <p>Leaderboard</p>
</template>
