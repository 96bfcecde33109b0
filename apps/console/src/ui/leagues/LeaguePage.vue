<template>
  <p>League night</p>
</template>
