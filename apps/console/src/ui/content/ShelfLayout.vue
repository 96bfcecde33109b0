<!-- A list to choose from, the chosen thing, and what there is to know of it. A wide screen holds all three. -->
<template>
  <div class="shelf">
    <div class="list"><slot name="list" /></div>
    <div class="main"><slot /></div>
    <div class="stack aside"><slot name="aside" /></div>
  </div>
</template>

<style scoped>
.shelf {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
}

.main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.aside {
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: 0.75rem;
  align-items: start;
}

@media (width >= 70rem) {
  .shelf {
    grid-template: minmax(0, 1fr) / 14.5rem minmax(0, 1fr) 22rem;
    height: max(32rem, 100dvh - 14.5rem);
  }

  .list,
  .aside {
    position: relative;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .aside {
    grid-auto-rows: max-content;
  }
}
</style>
