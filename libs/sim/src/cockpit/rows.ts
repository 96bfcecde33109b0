// What a pilot's level puts on the panel: which displays and pages, and the rows of those with a cursor.
import type { Blueprint } from '../mech/blueprint';
import { HANDLING, type Handling } from '../mech/handling';
import type { Part } from '../mech/subsystems/subsystem';
import type { Seat } from '../mission/mission';
import { DISPLAYS, PAGES, type DisplayName, type PageName } from './soft-keys';

export type PanelSeat = Pick<Seat, 'blueprint' | 'experience'>;

/** A page that is not here is for everyone. */
const NEEDS: Partial<Record<PageName, (handling: Handling) => boolean>> = {
  loops: ({ heat }) => heat !== 'off',
  generators: ({ advancedDamage }) => advancedDamage,
  voltages: ({ advancedDamage }) => advancedDamage,
  status: ({ criticals }) => criticals,
};
const SEEKERS = ['Myomers', 'Emitter', 'GaussRifle'];

export function pagesOf({ experience }: PanelSeat, display: DisplayName): PageName[] {
  return PAGES[display].filter((page) => NEEDS[page]?.(HANDLING[experience]) ?? true);
}

export function displaysOf(seat: PanelSeat): DisplayName[] {
  return DISPLAYS.filter((display) => pagesOf(seat, display).length > 0);
}

export function partsOfClass({ parts }: Blueprint, className: string): Part[] {
  return parts.filter((part) => part.className === className);
}

/** What a page's cursor steps through, in order. A page with no cursor has none. */
export function rowsOf(blueprint: Blueprint, page: PageName): Part[] {
  const { parts } = blueprint;
  switch (page) {
    case 'weapons':
      return parts.filter(({ weapon }) => weapon);
    case 'generators':
      return [...partsOfClass(blueprint, 'Generator'), ...parts.filter(({ unit }) => unit?.power)];
    case 'voltages':
      return parts.filter(({ className }) => SEEKERS.includes(className));
    case 'status':
      return parts.filter(({ unit }) => unit);
    default:
      return [];
  }
}
