// One pilot's soft keys: what each is just now, how it is lit, and what pressing it does.
import type { Command } from '../mech/controls';
import { HANDLING } from '../mech/handling';
import { generatorKeys, statusKeys, voltageKeys } from './engineering-keys';
import { commKeys, damageKeys, loopKeys, radarKeys, targetKeys } from './flight-keys';
import type { KeyDesign, Layout, Readings } from './key-design';
import { pagesOf, rowsOf, type PanelSeat } from './rows';
import {
  DISPLAYS,
  FIRST_PANEL_STATE,
  keyCountOf,
  type DisplayName,
  type KeyLamp,
  type PageName,
  type PanelState,
  type SoftKey,
  type SoftKeyPlace,
} from './soft-keys';
import { hasDumpLapsed, weaponKeys } from './weapon-keys';

const LAYOUTS: Record<PageName, Layout> = {
  radar: radarKeys,
  loops: loopKeys,
  ranking: commKeys,
  kills: commKeys,
  messages: commKeys,
  weapons: weaponKeys,
  generators: generatorKeys,
  damage: damageKeys,
  voltages: voltageKeys,
  target: targetKeys,
  status: statusKeys,
};

/** What a press asks of the mech. */
export interface KeyPress {
  commands: Command[];
  centreTorso: boolean;
}

export class Panel {
  private current: PanelState;
  /** Laid out when first asked for, and kept until the state changes. */
  private designs: Partial<Record<DisplayName, (KeyDesign | null)[]>> = {};
  private readonly shown: Partial<Record<DisplayName, (SoftKey | null)[]>> = {};

  constructor(private readonly seat: PanelSeat) {
    this.current = { ...FIRST_PANEL_STATE, cursors: firstCursors(seat) };
  }

  /** It is replaced, and never changed. */
  get state(): PanelState {
    return this.current;
  }

  /** A blank key is null. The same array comes back for as long as none of them changes. */
  keysOf(display: DisplayName, readings: Readings): (SoftKey | null)[] {
    const designs = this.designsOf(display, readings);
    const shown = this.shown[display];
    if (shown?.every((key, place) => isAsDesigned(key, designs[place], readings))) return shown;
    return (this.shown[display] = designs.map((design) => design && keyOf(design, readings)));
  }

  /** A key that is blank or unlit does nothing. */
  press({ display, key }: SoftKeyPlace, readings: Readings): KeyPress {
    const design = this.designsOf(display, readings)[key];
    const effect = design && lampOf(design, readings) !== 'off' ? design.press(readings) : {};
    this.forgetDump();
    if (effect.panel) this.change(effect.panel);
    return { commands: effect.commands ?? [], centreTorso: effect.centreTorso ?? false };
  }

  private change(changes: Partial<PanelState>): void {
    this.current = { ...this.current, ...changes };
    this.designs = {};
  }

  private forgetDump(): void {
    if (this.current.dumpAskedAtSeconds !== undefined)
      this.change({ dumpAskedAtSeconds: undefined });
  }

  private designsOf(display: DisplayName, readings: Readings): (KeyDesign | null)[] {
    if (hasDumpLapsed(this.current, readings)) this.forgetDump();
    return (this.designs[display] ??= layOut(this.seat, this.current, display));
  }
}

function firstCursors(seat: PanelSeat): PanelState['cursors'] {
  // Without trigger groups there is nothing to do to one weapon, or to anything else.
  if (!HANDLING[seat.experience].triggerGroups) return {};
  const pages = DISPLAYS.flatMap((display) => pagesOf(seat, display));
  return Object.fromEntries(
    pages.flatMap((page) => {
      const [first] = rowsOf(seat.blueprint, page);
      return first ? [[page, first.name]] : [];
    }),
  );
}

function layOut(seat: PanelSeat, state: PanelState, display: DisplayName): (KeyDesign | null)[] {
  const { blueprint, experience } = seat;
  const page = state.pages[display];
  const rows = rowsOf(blueprint, page);
  const row = rows.find(({ name }) => name === state.cursors[page]);
  const handling = HANDLING[experience];
  const keys = LAYOUTS[page]({ blueprint, experience, handling, state, display, page, rows, row });
  return Array.from({ length: keyCountOf(display) }, (_, place) => keys[place] ?? null);
}

function lampOf({ isOn, isAvailable }: KeyDesign, readings: Readings): KeyLamp {
  if (isOn?.(readings)) return 'bright';
  return (isAvailable?.(readings) ?? true) ? 'dim' : 'off';
}

function keyOf(design: KeyDesign, readings: Readings): SoftKey {
  const { label, name, isOn } = design;
  return { label, name, lamp: lampOf(design, readings), isSwitch: isOn !== undefined };
}

function isAsDesigned(
  key: SoftKey | null,
  design: KeyDesign | null | undefined,
  readings: Readings,
): boolean {
  if (!key || !design) return !key && !design;
  return key.name === design.name && key.lamp === lampOf(design, readings);
}
