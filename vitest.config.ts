// Unit tests sit beside their source. Those under `e2e` run the built product: in a browser, or in
// `e2e/commands` and `e2e/faults` without one.
// A `.long.test.ts` in any place is left to `npm run test:long`.
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const SOURCE = '{apps,libs}/*/src/**';
const COMMANDS = 'e2e/commands';
const LONG = '**/*.long.test.ts';
const DAY = 'e2e/faults/day.long.test.ts';

const SHARED = {
  // Files share their workers' modules, which are then loaded and warmed up only once.
  isolate: false,
  hookTimeout: 120_000,
};

const SIDE_BY_SIDE = {
  ...SHARED,
  // A test of a real console spends much of its time waiting, and leaves its core to another.
  maxWorkers: availableParallelism() + 1,
  // The simulation makes many short-lived objects, which are cheapest to collect in large batches.
  execArgv: ['--max-semi-space-size=64'],
};

/** The console's pages draw little, so each core can have a browser. */
const AT_THE_DESK = { ...SHARED, maxWorkers: availableParallelism(), sequence: { groupOrder: 1 } };

/** Software WebGL takes every core, so a station's browser has the machine to itself. */
const IN_A_BROWSER = { ...SHARED, fileParallelism: false, sequence: { groupOrder: 2 } };

export default defineConfig({
  test: {
    projects: [
      {
        ...SIDE_BY_SIDE,
        name: 'unit',
        setupFiles: ['vitest.setup.ts'],
        include: [`${SOURCE}/*.test.ts`],
        exclude: [LONG],
        testTimeout: 60_000,
      },
      {
        ...SIDE_BY_SIDE,
        name: 'commands',
        include: [`${COMMANDS}/*.test.ts`],
        exclude: [LONG],
        testTimeout: 240_000,
      },
      {
        ...IN_A_BROWSER,
        name: 'e2e',
        include: ['e2e/*.test.ts'],
        exclude: [LONG],
        testTimeout: 240_000,
      },
      // Projects start in the order of their names, so the longest test is not left to run alone.
      { ...SIDE_BY_SIDE, name: 'long-day', include: [DAY], testTimeout: 600_000 },
      {
        ...SIDE_BY_SIDE,
        name: 'long-headless',
        include: ['e2e/{commands,faults}/*.long.test.ts', `${SOURCE}/*.long.test.ts`],
        exclude: [DAY],
        testTimeout: 600_000,
      },
      {
        ...AT_THE_DESK,
        name: 'long-console',
        include: ['e2e/console/*.long.test.ts'],
        testTimeout: 600_000,
      },
      { ...IN_A_BROWSER, name: 'long', include: ['e2e/*.long.test.ts'], testTimeout: 600_000 },
    ].map((test) => ({ test })),
  },
});
