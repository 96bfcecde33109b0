// The cost of a frame at the top tier, and the rate of the lowest on software, map by map.
import { itemAt, TICKS_PER_SECOND } from '@podbay/formats';
import vue from '@vitejs/plugin-vue';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { build, preview } from 'vite';
import { installGlProbe } from '../../e2e/support/gl-probe';
import type { Conditions } from './brawl';
import { installDrawLimit } from '../../e2e/support/draw-limit';
import type { Frame, Shot } from './page';
import { report } from '../progress';
import { Table } from '../table';

type Time = Extract<keyof Frame, `${string}Ms`>;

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
    table.add(...headingOf(conditions), station, ...tallies, ...(await costsOn(page, shots, rate)));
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

/** Each figure is the worst of the shots'. */
async function costsOn(page: Page, shots: readonly Shot[], rate: number): Promise<number[]> {
  const figures: number[][] = [];
  for (const shot of shots) figures.push(costsOf(await framesOf(page, shot, rate)));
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

function meanOf(frames: Frame[], time: Time): number {
  return frames.reduce((sum, frame) => sum + frame[time], 0) / frames.length;
}

function p95Of(frames: Frame[], time: Time): number {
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

/** The page is bundled as the product is, but keeps its names for a profiler. */
export async function withPage(
  browser: Browser,
  use: (page: Page) => Promise<void>,
): Promise<void> {
  const fromHere = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
  const outDir = fromHere('../../node_modules/.cache/bench-drawing');
  const config = {
    root: fromHere('.'),
    logLevel: 'error' as const,
    plugins: [vue()],
    build: { outDir, emptyOutDir: true, minify: false },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  const page = await browser.newPage();
  try {
    await page.addInitScript(installDrawLimit);
    await page.addInitScript(installGlProbe);
    await page.goto(server.resolvedUrls?.local[0] ?? '');
    await use(page);
  } finally {
    await Promise.all([page.close(), server.close()]);
  }
}
