<!-- A radar scope, for ornament. It fills the box that it is given. -->
<template>
  <svg viewBox="-100 -100 200 200" fill="none" stroke="var(--cyan)" aria-hidden="true">
    <g stroke-width="0.4" opacity="0.35">
      <circle v-for="ring in 4" :key="ring" :r="ring * 22" />
      <path d="M-88 0H88M0-88V88" />
    </g>
    <circle r="94" stroke-width="3" stroke-dasharray="0.2 4.8" pathLength="360" opacity="0.6" />
    <g fill="var(--cyan)" stroke="none">
      <path
        v-for="wedge in 12"
        :key="wedge"
        d="M0 0V-88A88 88 0 0 1 6.14-87.79z"
        :transform="`rotate(${wedge * 4})`"
        :opacity="(wedge / 12) ** 2 * 0.22"
      />
    </g>
    <path d="M0 0V-88" transform="rotate(52)" stroke-width="0.7" />
    <g stroke="none" fill="var(--amber)">
      <path d="m31-52 4 4-4 4-4-4z" />
      <path d="m-48-24 3 3-3 3-3-3z" opacity="0.7" />
      <path d="m-20 52 3 3-3 3-3-3z" opacity="0.45" />
      <path d="m58 26 3 3-3 3-3-3z" opacity="0.3" />
    </g>
    <path d="m0-6 4.5 10L0 1.5-4.5 4z" fill="var(--cyan)" stroke="none" />
  </svg>
</template>
