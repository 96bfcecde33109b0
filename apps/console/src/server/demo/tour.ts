// Where and when each of a demo's missions is flown.
import { itemAt, type Catalog, type TimeOfDay, type Weather } from '@podbay/formats';
import type { Setting } from '../missions/house-egg';

/** Their lengths are prime, so a map comes round again at another hour and in other weather. */
const HOURS: TimeOfDay[] = ['day', 'dusk', 'day', 'night', 'dusk'];
const SKIES: Weather[] = ['clear', 'clear', 'rain', 'clear', 'clear', 'snow', 'clear'];

/** `round` counts the missions from 0. */
export function settingOf(round: number, { maps }: Pick<Catalog, 'maps'>): Setting {
  const next = <T>(items: readonly T[]): T => itemAt(items, round % items.length);
  return { map: next(maps).name, time: next(HOURS), weather: next(SKIES) };
}
