// What to call a key, a button or an axis, so that a pilot can find it.
import type { Action, Input } from '@podbay/formats';
import type { BoundDevice, Device } from './device';

const KEY_CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ShiftLeft: 'Shift',
  ShiftRight: 'Right shift',
  Mouse0: 'Click',
  Mouse1: 'Middle click',
  Mouse2: 'Right click',
  Minus: '−',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Semicolon: ';',
  Quote: '’',
  Backquote: '`',
  Backslash: '\\',
  Comma: ',',
  Period: '.',
  Slash: '/',
};
const ARROWS = { up: '↑', right: '→', down: '↓', left: '←' };
const STANDARD_BUTTONS = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'LS', 'RS'],
  ...['↑', '↓', '←', '→'].map((arrow) => `D-pad ${arrow}`),
];
const STANDARD_STICKS = ['Left stick', 'Right stick'];
export const HAT_LABELS = new Map<Action, string>([
  ['lookLeft', 'Hat ←'],
  ['lookRight', 'Hat →'],
  ['lookBehind', 'Hat ↓'],
  ['lookDown', 'Hat ↑'],
]);
const TRAVELS = { above: '+', below: '−', rising: 'lever +', falling: 'lever −' };

/** Buttons and axes count from 1, as their makers print them. */
export function labelOf(input: Input, { layout }: Device): string {
  const isStandard = layout === 'standard';
  switch (input.kind) {
    case 'key':
      return KEY_CAPS[input.code] ?? input.code.replace(/^(Key|Digit)/, '');
    case 'button':
      return [input.button, ...(input.with === undefined ? [] : [input.with])]
        .map((button) => (isStandard && STANDARD_BUTTONS[button]) || `Button ${button + 1}`)
        .join(' + ');
    case 'hat':
      return `Hat ${ARROWS[input.direction]}`;
    case 'axis': {
      const stick = isStandard && STANDARD_STICKS[Math.floor(input.axis / 2)];
      if (!stick) return `Axis ${input.axis + 1} ${TRAVELS[input.travel]}`;
      const isAbove = input.travel === 'above' || input.travel === 'rising';
      return `${stick} ${(input.axis % 2 === 0 ? '←→' : '↑↓').charAt(Number(isAbove))}`;
    }
  }
}

export function axisNameOf(axis: number, { layout }: Device): string {
  const stick = layout === 'standard' && STANDARD_STICKS[Math.floor(axis / 2)];
  return stick ? `${stick} ${axis % 2 === 0 ? '↔' : '↕'}` : `Axis ${axis + 1}`;
}

/** As `labelOf`, but a flight control goes by what it is, since a pilot knows no axis by number. */
function pilotsLabelOf(action: Action, input: Input, device: BoundDevice): string {
  if (device.layout !== 'own') return labelOf(input, device);
  if (input.kind === 'button' && input.button === 0 && action === 'trigger1') return 'Trigger';
  const does = (job: Action): boolean => device.bindings.some((bound) => bound.action === job);
  if (input.kind === 'button' && does('forward') && !does('aimLeft'))
    return `Throttle button ${input.button + 1}`;
  if (input.kind !== 'axis') return labelOf(input, device);
  if (action === 'forward' || action === 'back') return 'Throttle';
  if (action.startsWith('aim')) return 'Stick';
  if (!action.startsWith('turn')) return HAT_LABELS.get(action) ?? labelOf(input, device);
  return /rudder|pedal/i.test(device.name) || isLever(input) ? 'Pedals' : 'Rudder';
}

export function isLever(input: Input): boolean {
  return input.kind === 'axis' && (input.travel === 'rising' || input.travel === 'falling');
}

/** On what a pilot would use for them: a stick before a gamepad, and that before the keyboard. */
export function labelsOf(actions: readonly Action[], devices: readonly BoundDevice[]): string[] {
  // What staff have bound is what they mean to be used.
  const isSaved = ({ source }: BoundDevice): number => Number(source === 'saved');
  const ranked = devices.toSorted((a, b) => isSaved(b) - isSaved(a));
  const labelsOn = (layout: Device['layout'], action: Action): string[] =>
    ranked
      .filter((device) => device.isPlugged && device.layout === layout)
      .flatMap((device) =>
        device.bindings
          .filter((binding) => binding.action === action)
          .map(({ input }) => pilotsLabelOf(action, input, device)),
      )
      .slice(0, layout === 'keyboard' && actions.length === 1 ? 2 : 1);
  const labels = (['own', 'standard', 'keyboard'] as const)
    .map((layout) => actions.flatMap((action) => labelsOn(layout, action)))
    .find(({ length }) => length > 0);
  return joinArrows([...new Set(labels)]);
}

/** Puts labels in the place of actions in braces, as in "Hold {turnLeft turnRight} to turn." */
export function spell(text: string, labelsOf: (actions: Action[]) => string[]): string {
  return text.replace(/\{([\w. ]+)\}/g, (_, actions: string) => {
    return labelsOf(actions.split(' ') as Action[]).join(' or ') || '(not bound)';
  });
}

/** "Left stick ←" and "Left stick →" are "Left stick ↔", and all four ways are "Left stick". */
export function joinArrows(labels: string[]): string[] {
  if (labels.length === 4 && labels.every((label) => /^[←→↑↓]$/.test(label))) return ['Arrows'];
  const parts = labels.map((label) => /^(.+) ([←→↑↓])$/.exec(label));
  const stem = parts[0]?.[1];
  if (labels.length < 2 || !stem || parts.some((part) => part?.[1] !== stem)) return labels;
  if (labels.length > 2) return [stem];
  const arrows = parts.map((part) => part?.[2]).sort();
  const both = { '←,→': '↔', '↑,↓': '↕' }[arrows.join()];
  return both ? [`${stem} ${both}`] : labels;
}
