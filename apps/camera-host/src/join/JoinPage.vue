<!-- `/join`: a guest checks in on their own phone. -->
<template>
  <main><h1>Check in at the desk</h1></main>
</template>
