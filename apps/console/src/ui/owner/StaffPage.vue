<!-- Who can sign in, and which scripts can call the console. -->
<script setup lang="ts">
import OwnerFrame from './OwnerFrame.vue';
import StaffPanel from './StaffPanel.vue';
import TokensPanel from './TokensPanel.vue';
</script>

<template>
  <OwnerFrame title="Staff" summary="Who can sign in, and which scripts can call the console.">
    <div class="with-aside columns">
      <StaffPanel />
      <TokensPanel />
    </div>
  </OwnerFrame>
</template>

<style scoped>
.columns {
  --aside: 44%;
}
</style>
