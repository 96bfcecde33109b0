// Paints the glass of one of the cockpit's six small displays, from the gauges of the pilot's mech.
import {
  DISPLAYS,
  displaySizeOf,
  viewOfPage,
  wordsOfRow,
  type DisplayName,
  type DisplayState,
  type PageView,
} from '@podbay/sim';
import { brushOf, type Brush } from '../overlay/paint';
import { Glass, type Stroke } from './glass';
import { fontsArrivedIn, paintLettering } from './lettering';
import { KillLog } from './lists';
import { PHOSPHOR } from './phosphor';
import { listRowsOf, scrollBarOf, strokeOf, type Setting } from './widgets';

/** The five take turns through this time. The radar, which turns with the mech, goes twice as often. */
const ROUND_MILLISECONDS = 100;
/** Reading a canvas's size can cost a layout. */
const MEASURING_MILLISECONDS = 300;

export class DisplayPainter {
  private readonly brush: Brush;
  private readonly glass: Glass;
  private log = new KillLog();
  private logged: unknown = null;
  private shown: { view: PageView; setting: Setting } | null = null;
  private turn = NaN;
  private measuredAt = -Infinity;
  private fonts = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly display: DisplayName,
  ) {
    this.brush = brushOf(canvas);
    this.glass = new Glass(this.brush, displaySizeOf(display));
    canvas.addEventListener('contextrestored', () => this.invalidate());
  }

  /** What it last showed, in words, for screen readers. */
  get lines(): readonly string[] {
    if (!this.shown) return [];
    const { view, setting } = this.shown;
    const listed = view.rows
      .flatMap(({ marks }) => marks)
      .flatMap(
        ({
          gauge: {
            widget: { look },
          },
          box,
        }) => (look.kind === 'list' ? listRowsOf(look.of, box, setting) : []),
      )
      .map(({ cells }) => cells.flatMap(({ text }) => text || []).join(' '));
    return [...view.rows.map(wordsOfRow), ...listed].filter((line) => line !== '');
  }

  /** Call it in every frame. Without a state the glass is on standby. A soft key is answered at once. */
  paint(state: DisplayState | null, now = performance.now()): void {
    const turn = this.turnAt(now);
    if (turn === this.turn && state?.panel === this.shown?.setting.state.panel) return;
    this.turn = turn;
    if (now - this.measuredAt >= MEASURING_MILLISECONDS) this.measure(now);
    this.shown = state && this.look(state);
    this.glass.show(this.shown ? strokesOf(this.shown.view, this.shown.setting) : [this.standby()]);
  }

  /** The next call of `paint` starts afresh. */
  invalidate(): void {
    this.glass.invalidate();
    [this.turn, this.measuredAt] = [NaN, -Infinity];
  }

  private turnAt(now: number): number {
    const rounds = now / ROUND_MILLISECONDS + DISPLAYS.indexOf(this.display) / DISPLAYS.length;
    return Math.floor(this.display === 'radar' ? 2 * rounds : rounds);
  }

  private measure(now: number): void {
    const fonts = fontsArrivedIn(this.canvas.ownerDocument);
    if (fonts !== this.fonts) this.glass.invalidate();
    this.fonts = fonts;
    if (this.glass.resize()) this.measuredAt = now;
  }

  private look(state: DisplayState): { view: PageView; setting: Setting } {
    const { brush, display } = this;
    if (state.world !== this.logged) [this.log, this.logged] = [new KillLog(), state.world];
    this.log.read(state.world);
    return {
      view: viewOfPage(state.panel.pages[display], state),
      setting: { brush, state: { ...state }, log: this.log, hasColor: display === 'radar' },
    };
  }

  private standby(): Stroke {
    const box = { x: 0, y: 0, ...displaySizeOf(this.display) };
    const paint = (): void =>
      paintLettering(this.brush, 'STANDBY', box, { size: 16, align: 'center' }, PHOSPHOR.faint);
    return { key: 'standby', box, opacity: 1, reading: null, paint };
  }
}

function strokesOf({ rows, scrolls }: PageView, setting: Setting): Stroke[] {
  const strokes: Stroke[] = [];
  for (const { marks } of rows) for (const mark of marks) strokes.push(strokeOf(mark, setting));
  for (const scroll of scrolls) strokes.push(scrollBarOf(setting.brush, scroll, scroll.box));
  return strokes;
}
