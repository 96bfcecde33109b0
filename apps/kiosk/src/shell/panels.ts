// Opens, moves and closes the shell's own windows until they show the views that are wanted.
import { isDeepStrictEqual } from 'node:util';
import type { Bounds, Desktop, PanelEvents, PanelWindow } from './desktop';
import { messageOf } from './message-of';
import type { PlacedView } from './views';

const REOPEN_DELAY_MS = 1000;

interface Panel extends Partial<PlacedView> {
  window: PanelWindow;
  isLost(): boolean;
}

export class Panels {
  private readonly open: Panel[] = [];
  private wanted: PlacedView[] = [];
  private turn = Promise.resolve();
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly desktop: Desktop,
    private readonly events: PanelEvents,
    /** A new window has taken the keyboard. */
    private readonly onOpened?: () => void,
  ) {}

  /** The one that should have the keyboard. */
  get front(): PanelWindow | undefined {
    return this.open[0]?.window;
  }

  /** It never rejects. A window that fails is tried again. */
  show(views: PlacedView[]): Promise<void> {
    this.wanted = views;
    return (this.turn = this.turn
      .then(() => this.arrange(this.wanted))
      .catch((error: unknown) => this.recover(messageOf(error))));
  }

  private async arrange(views: PlacedView[]): Promise<void> {
    clearTimeout(this.retry);
    for (const [index, { bounds, view }] of views.entries()) {
      const old = this.open[index];
      const panel = old && !old.isLost() ? old : await this.openPanel(bounds);
      this.open[index] = panel;
      if (panel !== old) await old?.window.close();
      if (!isDeepStrictEqual(panel.bounds, bounds)) panel.window.place(bounds);
      if (!isDeepStrictEqual(panel.view, view)) panel.window.show(view);
      Object.assign(panel, { bounds, view });
    }
    await Promise.all(this.open.splice(views.length).map(({ window }) => window.close()));
  }

  private async openPanel(bounds: Bounds): Promise<Panel> {
    let isLost = false;
    const window = await this.desktop.openPanel(bounds, {
      ...this.events,
      onLost: (reason) => {
        isLost = true;
        this.recover(reason);
      },
    });
    this.onOpened?.();
    return { window, bounds, isLost: () => isLost };
  }

  private recover(reason: string): void {
    this.events.onLost(reason);
    clearTimeout(this.retry);
    if (this.wanted.length > 0)
      this.retry = setTimeout(() => void this.show(this.wanted), REOPEN_DELAY_MS);
  }
}
