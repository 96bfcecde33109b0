// The four layouts, and the technician's choice as it is stored.
import { WINDOW_NAMES, WINDOW_TITLES, type WindowName } from '@podbay/station/kiosk';
import { z } from 'zod';
import { monitorSchema } from './monitor';

/** What a monitor shows: the station's own window, or one that a pod opens. */
export type Picture = 'main' | WindowName;

export const PICTURE_TITLES: Record<Picture, string> = { main: 'Main view', ...WINDOW_TITLES };

export const LAYOUT_NAMES = ['one', 'two', 'three', 'seven'] as const;

export type LayoutName = (typeof LAYOUT_NAMES)[number];

export interface Layout {
  title: string;
  monitorCount: number;
  /** Where there are more of these than monitors, the first are the usual ones. */
  pictures: readonly Picture[];
}

export const LAYOUTS: Record<LayoutName, Layout> = {
  one: { title: 'One monitor', monitorCount: 1, pictures: ['main'] },
  two: {
    title: 'Main plus one',
    monitorCount: 2,
    pictures: ['main', 'radar', 'span', 'heat', 'comm', 'one', 'two', 'three'],
  },
  three: { title: 'Three outputs', monitorCount: 3, pictures: ['main', 'radar', 'span'] },
  seven: {
    title: 'Seven monitors',
    monitorCount: 7,
    pictures: ['main', 'radar', 'heat', 'comm', 'one', 'two', 'three'],
  },
};

export const layoutChoiceSchema = z
  .object({
    layout: z.enum(LAYOUT_NAMES),
    /** The unused ones are kept too, so that none is later taken for one that has gone. */
    monitors: z.array(
      monitorSchema.extend({ shows: z.enum(['main', ...WINDOW_NAMES]).nullable() }),
    ),
  })
  .refine(
    ({ layout, monitors }) => {
      const { pictures, monitorCount } = LAYOUTS[layout];
      const shown = monitors.filter(({ shows }) => shows !== null);
      const fitting = pictures.filter((picture) => shown.some(({ shows }) => shows === picture));
      return fitting.length === shown.length && shown.length <= monitorCount;
    },
    { error: 'The monitors show something twice, or something that is not in the layout' },
  );

export type LayoutChoice = z.infer<typeof layoutChoiceSchema>;
