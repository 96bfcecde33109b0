// All of a kiosk's windows: where they go as monitors come and go, and which has the keyboard.
import { isDeepStrictEqual } from 'node:util';
import { place, type Monitor } from '../layout';
import type { Desktop, PanelEvents } from './desktop';
import { Panels } from './panels';
import { StationWindows, type Places, type WindowsOwner } from './station-windows';
import { coversOf, viewsOf, type ShellState } from './views';

/** For a PC that boots with its monitor off. */
const NOWHERE: Places = { main: { x: 0, y: 0, width: 1280, height: 720 }, displays: new Map() };

export class Screen {
  readonly station: StationWindows;
  private readonly panels: Panels;
  private readonly covers: Panels;
  /** Null before the first is shown, and once the panels are closed. */
  private state: ShellState | null = null;
  private places = NOWHERE;
  private monitors: Monitor[] = [];

  constructor(
    desktop: Desktop,
    events: PanelEvents & Omit<WindowsOwner, 'onOpened' | 'onDisplaysChange'>,
  ) {
    const { onStaffKey, onLost, onRequest } = events;
    this.panels = new Panels(desktop, { onStaffKey, onLost, onRequest });
    this.covers = new Panels(desktop, { onStaffKey, onLost, onRequest() {} }, () => this.focus());
    this.station = new StationWindows(desktop, NOWHERE, {
      ...events,
      onOpened: () => this.focus(),
      onDisplaysChange: () => void this.cover(),
    });
  }

  async show(state: ShellState): Promise<void> {
    this.state = state;
    const { monitors, settings } = state;
    const placement = place(settings.layout, monitors);
    // With no monitor at all, as while a switch box shows another PC, everything stays as it is.
    if (placement) {
      const displays = [...placement.displays].map(([name, { bounds }]) => [name, bounds] as const);
      this.places = { main: placement.main.bounds, displays: new Map(displays) };
      this.station.arrange(this.places, !isDeepStrictEqual(monitors, this.monitors));
    }
    this.monitors = monitors;
    const { front } = this.panels;
    await this.panels.show(viewsOf(state, this.places.main));
    await this.cover();
    if (front !== this.panels.front) this.focus();
  }

  focus(): void {
    (this.panels.front ?? this.station).focus();
  }

  async closePanels(): Promise<void> {
    this.state = null;
    await Promise.all([this.panels.show([]), this.cover()]);
  }

  private cover(): Promise<void> {
    const { state, places, station } = this;
    return this.covers.show(
      state ? coversOf(state, places.displays, (name) => station.isOpen(name)) : [],
    );
  }
}
