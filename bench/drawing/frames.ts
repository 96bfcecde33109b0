// The cost of a frame at the top tier, and the rate of the lowest on software, map by map.
import { itemAt, TICKS_PER_SECOND } from '@podbay/formats';
import type { Browser, Page } from 'playwright-core';
import { report } from '../progress';
import { Table } from '../table';
import type { Conditions } from './brawl';
import type { Frame, Shot } from './page';
import { traceFrames } from './thread-time';
import { withPage } from './with-page';

const SHOTS: readonly Shot[] = ['wide', 'director'];
/** The live cam comes last, and so has its scene built for the lowest tier too. */
const STATIONS: Record<string, readonly Shot[]> = { pod: ['cockpit'], 'live cam': SHOTS };
/** The fewer frames there are, the more each has to catch up on. */
const FRAME_RATES = [15, 60] as const;
const LOBBY_SCREEN = { width: 1280, height: 720 };
export const TARGET_SCREEN = { width: 640, height: 360 };

/** A brawl that is ready on a page. */
interface Staged {
  page: Page;
  conditions: Conditions;
  /** How many mechs fire in it, and its shots and kills. */
  tallies: number[];
}

export async function measureFrames(
  browser: Browser,
  cases: readonly Conditions[],
  parts: readonly string[],
): Promise<void> {
  const [slow, quick] = FRAME_RATES;
  const [slowCosts, quickCosts] = [costsTable(slow), costsTable(quick)];
  const [cockpits, rates] = [cockpitsTable(), ratesTable()];
  await eachBrawl(browser, cases, async (staged) => {
    const isFirst = staged.conditions === cases[0];
    if (parts.includes('cockpit') && isFirst) await addCockpits(cockpits, staged);
    if (parts.includes('frames')) await addCosts(slowCosts, staged, slow);
    if (parts.includes('software')) await addRates(rates, staged);
  });
  // On a page of its own, so that the engine has learnt nothing from the other rate's frames.
  if (parts.includes('frames')) {
    await eachBrawl(browser, cases, (staged) => addCosts(quickCosts, staged, quick));
  }
  for (const table of [cockpits, slowCosts, quickCosts, rates]) table.print();
}

export async function measureThreadTimes(
  browser: Browser,
  cases: readonly Conditions[],
): Promise<void> {
  for (const rate of FRAME_RATES) {
    const table = threadsTable(rate);
    await eachBrawl(browser, cases, (staged) => addThreadTimes(table, staged, rate));
    table.print();
  }
}

function eachBrawl(
  browser: Browser,
  cases: readonly Conditions[],
  measure: (staged: Staged) => Promise<void>,
): Promise<void> {
  return withPage(browser, async (page) => {
    for (const conditions of cases) {
      report(`Flying a brawl on ${conditions.map}`);
      const { shooters, shots, kills } = await page.evaluate(
        (it) => drawingBench.stage(it),
        conditions,
      );
      await measure({ page, conditions, tallies: [shooters, shots, kills] });
    }
  });
}

async function addCockpits(table: Table, { page, conditions }: Staged): Promise<void> {
  for (const rate of FRAME_RATES) {
    table.add(
      `\`${conditions.map}\``,
      rate,
      ...cockpitCostsOf(await framesOf(page, 'cockpit', rate)),
    );
  }
}

async function addCosts(
  table: Table,
  { page, conditions, tallies }: Staged,
  rate: number,
): Promise<void> {
  for (const [station, shots] of Object.entries(STATIONS)) {
    const figures = await worstOf(shots, async (shot) => costsOf(await framesOf(page, shot, rate)));
    table.add(...headingOf(conditions), station, ...tallies, ...figures);
  }
}

async function addThreadTimes(
  table: Table,
  { page, conditions }: Staged,
  rate: number,
): Promise<void> {
  for (const [station, shots] of Object.entries(STATIONS)) {
    const figures = await worstOf(shots, async (shot) => {
      const frames = await traceFrames(page, () => framesOf(page, shot, rate));
      return [meanOf(frames, 'threadMs'), p95Of(frames, 'threadMs'), p95Of(frames, 'scriptMs')];
    });
    table.add(...headingOf(conditions), station, ...figures);
  }
}

async function addRates(table: Table, { page, conditions }: Staged): Promise<void> {
  const inWindow = await slowestRate(page, TARGET_SCREEN, '320×180');
  table.add(...headingOf(conditions), inWindow, await slowestRate(page, LOBBY_SCREEN, '640×360'));
}

function headingOf({ map, time, weather }: Conditions): string[] {
  return [`\`${map}\``, `${time}, ${weather}`];
}

function costsTable(rate: number): Table {
  return new Table(`A frame at the top tier, at ${rate} a second`, [
    { title: 'Map' },
    { title: 'Sky' },
    { title: 'Station' },
    { title: 'Mechs firing' },
    { title: 'Shots' },
    { title: 'Kills' },
    { title: 'Draw calls', atMost: 150 },
    { title: 'Triangles', atMost: 150_000 },
    { title: 'Script, mean (ms)', atMost: 4, decimals: 1 },
    { title: 'Script, p95 (ms)', atMost: 4, decimals: 1 },
  ]);
}

function threadsTable(rate: number): Table {
  return new Table(`A traced frame at the top tier, at ${rate} a second`, [
    { title: 'Map' },
    { title: 'Sky' },
    { title: 'Station' },
    { title: 'On the core, mean (ms)', atMost: 4, decimals: 1 },
    { title: 'On the core, p95 (ms)', atMost: 4, decimals: 1 },
    { title: 'By the wall, p95 (ms)', atMost: 4, decimals: 1 },
  ]);
}

function cockpitsTable(): Table {
  return new Table('The HUD and an expert’s six displays, with their Vue updates', [
    { title: 'Map' },
    { title: 'Frames a second' },
    { title: 'HUD, mean (ms)', decimals: 2 },
    { title: 'Displays, mean (ms)', decimals: 2 },
    { title: 'All, mean (ms)', atMost: 2, decimals: 2 },
    { title: 'All, p95 (ms)', atMost: 2, decimals: 1 },
    { title: 'Whole frame, mean (ms)', atMost: 4, decimals: 1 },
    { title: 'Whole frame, p95 (ms)', atMost: 4, decimals: 1 },
  ]);
}

function ratesTable(): Table {
  return new Table('Frames a second at the lowest tier, on software WebGL', [
    { title: 'Map' },
    { title: 'Sky' },
    { title: 'In a 640×360 window', atLeast: 20 },
    { title: 'With 640×360 pixels drawn', atLeast: 20 },
  ]);
}

async function framesOf(page: Page, shot: Shot, rate: number): Promise<Frame[]> {
  await page.setViewportSize(LOBBY_SCREEN);
  report(`  timing the script of the ${shot} shot`);
  const run = [shot, TICKS_PER_SECOND / rate] as const;
  return page.evaluate((it) => drawingBench.topTierFrames(...it), run);
}

async function worstOf(
  shots: readonly Shot[],
  measure: (shot: Shot) => Promise<number[]>,
): Promise<number[]> {
  const figures: number[][] = [];
  for (const shot of shots) figures.push(await measure(shot));
  return figures.reduce((a, b) => a.map((figure, at) => Math.max(figure, itemAt(b, at))));
}

function costsOf(frames: Frame[]): number[] {
  return [
    Math.max(...frames.map(({ drawCalls }) => drawCalls)),
    Math.max(...frames.map(({ triangles }) => triangles)),
    meanOf(frames, 'scriptMs'),
    p95Of(frames, 'scriptMs'),
  ];
}

/** While the pilot has no mech there is no cockpit, and those frames would flatter it. */
function cockpitCostsOf(all: Frame[]): number[] {
  const frames = all.filter(({ isInMech }) => isInMech);
  const means = (['hudMs', 'displaysMs', 'cockpitMs'] as const).map((part) => meanOf(frames, part));
  if (means.includes(0)) throw new Error('Part of the cockpit was never painted');
  return [
    ...means,
    p95Of(frames, 'cockpitMs'),
    meanOf(frames, 'scriptMs'),
    p95Of(frames, 'scriptMs'),
  ];
}

function meanOf<Time extends string>(frames: Record<Time, number>[], time: Time): number {
  return frames.reduce((sum, frame) => sum + frame[time], 0) / frames.length;
}

function p95Of<Time extends string>(frames: Record<Time, number>[], time: Time): number {
  const times = frames.map((frame) => frame[time]).sort((a, b) => a - b);
  return itemAt(times, Math.floor(0.95 * times.length));
}

async function slowestRate(
  page: Page,
  screen: typeof TARGET_SCREEN,
  drawn: string,
): Promise<number> {
  await page.setViewportSize(screen);
  const rates = [];
  for (const shot of SHOTS) {
    report(`  drawing the ${shot} shot at ${drawn}`);
    const { framesPerSecond, pixels } = await page.evaluate(
      (it) => drawingBench.lowestTierRate(it),
      shot,
    );
    if (pixels !== drawn) throw new Error(`The lowest tier drew ${pixels} pixels, not ${drawn}`);
    rates.push(framesPerSecond);
  }
  return Math.min(...rates);
}
