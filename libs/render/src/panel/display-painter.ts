// Paints the glass of one of the cockpit's six small displays.
import type { AttributeValue, Contact, DisplayName, PanelState, Seat, World } from '@podbay/sim';

export interface DisplayState {
  world: World;
  tick: number;
  seat: Seat;
  attributes: Readonly<Record<string, AttributeValue>>;
  contacts: readonly Contact[];
  panel: PanelState;
}

export class DisplayPainter {
  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly display: DisplayName,
  ) {}

  paint(_state: DisplayState | null): void {}

  invalidate(): void {}
}
