<template>
  <p>Lobby board</p>
</template>
