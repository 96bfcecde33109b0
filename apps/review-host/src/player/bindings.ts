// The player's keys and gamepad buttons. One table makes them work, and lists them in the guide.
import { VIEW_KINDS } from '@podbay/formats';
import type { Way } from '../playback-clock';
import type { PadButton } from './pad-presses';
import type { PlayerControl } from './player-control';

/** Which of the player's parts are on show. */
export interface Panels {
  dock: boolean;
  points: boolean;
  guide: boolean;
  link: boolean;
}

export interface Binding {
  does: string;
  /** By `KeyboardEvent.key`. */
  keys: readonly string[];
  pad: readonly PadButton[];
  /** Of a pair of keys or buttons the first goes back, and any other goes forward. */
  run(way: Way, place: number): void;
}

export const SKIP_SECONDS = 10;
const NUDGE_SECONDS = 5;

export function bindingsOf(control: PlayerControl, panels: Panels): Binding[] {
  const bind = (does: string, keys: string[], pad: PadButton[], run: Binding['run']): Binding => ({
    does,
    keys,
    pad,
    run,
  });
  const shiftSpeed = (way: Way): void => control.operate((clock) => clock.shiftSpeed(way));
  const flip = (panel: keyof Panels) => (): void => void (panels[panel] = !panels[panel]);
  const digits = VIEW_KINDS.map((_, place) => String(place + 1));

  return [
    bind('Pause or play', [' ', 'k'], ['A'], () => control.toggle()),
    bind('Step a frame', [',', '.'], ['L3', 'R3'], (ticks) =>
      control.obey({ type: 'step', ticks }),
    ),
    bind(`Skip ${NUDGE_SECONDS} s`, ['ArrowLeft', 'ArrowRight'], ['←', '→'], (way) =>
      control.skip(way * NUDGE_SECONDS),
    ),
    bind(`Skip ${SKIP_SECONDS} s`, ['j', 'l'], [], (way) => control.skip(way * SKIP_SECONDS)),
    bind('Start, or result', ['Home', 'End'], [], (way) => control.skip(way * Infinity)),
    bind('Kill or lead change', ['[', ']'], ['LB', 'RB'], (way) => control.shiftMark(way)),
    bind('Slower or faster', ['-', '+', '='], ['↓', '↑'], shiftSpeed),
    bind('Normal speed', ['0'], [], () => control.obey({ type: 'speed', speed: 1 })),
    bind('Choose a view', digits, [], (_, place) => control.setView({ kind: VIEW_KINDS[place] })),
    bind('Next view', ['v'], ['X'], () => control.nextKind()),
    bind('Pilot', ['p', 'n'], ['Y'], (way) => control.choosePilot(control.seatBeside(way))),
    bind('Trackside camera', ['c'], [], () => control.nextCamera()),
    bind('Score breakdown', ['b'], ['B'], flip('points')),
    bind('Line of the breakdown', ['PageUp', 'PageDown'], [], (way) => control.shiftLine(way)),
    bind('Copy a link', ['u'], [], flip('link')),
    bind('Hide the controls', ['h'], [], flip('dock')),
    bind('This guide', ['?'], [], flip('guide')),
  ];
}

/** A pad has too few buttons, so some do another job while it is wanted. */
export function borrowedButtonsOf(
  control: PlayerControl,
  panels: Panels,
): Partial<Record<PadButton, () => void>> {
  return {
    ...(control.view.value.kind === 'trackside' && { Y: () => control.nextCamera() }),
    ...(panels.points && {
      '↑': () => control.shiftLine(-1),
      '↓': () => control.shiftLine(1),
      '←': () => control.setView({ seat: control.seatBeside(-1) }),
      '→': () => control.setView({ seat: control.seatBeside(1) }),
    }),
  };
}

/** What each of the bindings' keys or buttons does. */
export function actionsOf(
  bindings: readonly Binding[],
  device: 'keys' | 'pad',
): Record<string, () => void> {
  return Object.fromEntries(
    bindings.flatMap((binding) =>
      binding[device].map((name, place, { length }) => [
        name,
        () => binding.run(place === 0 && length > 1 ? -1 : 1, place),
      ]),
    ),
  );
}
