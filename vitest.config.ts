// Unit tests sit beside their source. Those under `e2e` run the built product, one file at a time.
// A `.long.test.ts` in either place is left to `npm run test:long`.
import { defineConfig } from 'vitest/config';

const SOURCE = '{apps,libs}/*/src/**';
const LONG = '**/*.long.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          setupFiles: ['vitest.setup.ts'],
          include: [`${SOURCE}/*.test.ts`],
          exclude: [LONG],
          testTimeout: 60_000,
          hookTimeout: 60_000,
          // Files share their workers' modules, which are then loaded and warmed up only once.
          isolate: false,
          maxWorkers: '100%',
        },
      },
      {
        test: {
          name: 'e2e',
          include: ['e2e/*.test.ts'],
          exclude: [LONG],
          testTimeout: 240_000,
          hookTimeout: 120_000,
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
      {
        test: {
          name: 'long',
          include: ['e2e/*.long.test.ts', `${SOURCE}/*.long.test.ts`],
          testTimeout: 600_000,
          hookTimeout: 120_000,
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
    ],
  },
});
