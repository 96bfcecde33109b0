// `tsc` checks the benchmark, and cannot read the viewer's components. `vue-tsc` checks those.
declare module '*.vue' {
  const component: import('vue').Component;
  export default component;
}
