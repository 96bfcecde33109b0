// Draws a plot with chart.js, in the console's colours and type.
import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
  type ChartDataset,
  type ChartOptions,
} from 'chart.js';
import type { Plot, Series } from './charts';

Chart.register(
  BarController,
  BarElement,
  CategoryScale,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
);

/** With more points than this, their marks would hide the line. */
const MAX_MARKED_POINTS = 45;
const MAX_AXIS_MARKS = 6;

type Shape = Plot['shape'];

export interface Drawing extends Pick<Plot, 'shape' | 'labels' | 'series' | 'format' | 'grain'> {
  table?: Plot['table'];
  /** Its axis spans the values, and need not reach 0. */
  isZoomed?: boolean;
}

/** Gives the function that takes it down. */
export function drawPlot(canvas: HTMLCanvasElement, plot: Drawing): () => void {
  const chart = new Chart<Shape, Series['values']>(canvas, {
    type: plot.shape,
    data: {
      labels: plot.labels,
      datasets: plot.series.map(plot.shape === 'bar' ? barsOf : lineOf),
    },
    options: optionsOf(plot),
  });
  return () => chart.destroy();
}

function themed(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

function barsOf({ name, color, values }: Series): ChartDataset<Shape, Series['values']> {
  return {
    label: name,
    data: [...values],
    backgroundColor: `${themed(color)}d9`,
    hoverBackgroundColor: themed(color),
    borderRadius: 2,
    maxBarThickness: 44,
  };
}

function lineOf({ name, color, values }: Series): ChartDataset<Shape, Series['values']> {
  return {
    label: name,
    data: [...values],
    borderColor: themed(color),
    borderWidth: 2,
    backgroundColor: `${themed(color)}1f`,
    fill: true,
    spanGaps: true,
    pointBackgroundColor: themed(color),
    pointRadius: values.length > MAX_MARKED_POINTS ? 0 : 3,
  };
}

function optionsOf({ shape, table, format, grain, isZoomed }: Drawing): ChartOptions<Shape> {
  const stacked = shape === 'bar';
  const font = { family: themed('font-body'), size: 12 };
  const ticks = { color: themed('muted'), font };
  return {
    // It is drawn afresh whenever the figures change, which should not catch the eye.
    animation: false,
    maintainAspectRatio: false,
    interaction: { mode: 'index', intersect: false },
    scales: {
      x: {
        stacked,
        offset: true,
        grid: { display: false },
        border: { color: themed('edge') },
        // A day or an hour can be told from its neighbours, but every station needs its name.
        ticks: {
          ...ticks,
          ...(table === 'stations'
            ? { autoSkip: false, maxRotation: 60 }
            : { autoSkipPadding: 10, maxRotation: 0 }),
        },
      },
      y: {
        stacked,
        beginAtZero: !isZoomed,
        grid: { color: themed('line'), tickLength: 0 },
        border: { display: false },
        ticks: {
          ...ticks,
          padding: 8,
          stepSize: grain,
          maxTicksLimit: MAX_AXIS_MARKS,
          callback: (value) => format(Number(value)),
        },
      },
    },
    plugins: {
      tooltip: {
        backgroundColor: themed('void'),
        borderColor: themed('edge'),
        borderWidth: 1,
        padding: 10,
        boxPadding: 4,
        titleFont: { family: themed('font-display'), size: 14 },
        bodyFont: font,
        callbacks: { label: ({ dataset, parsed }) => `${dataset.label}: ${format(parsed.y)}` },
      },
    },
  };
}
