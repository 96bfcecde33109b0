// What one press of an action means: a command to the mech, a soft key, or a move in a menu.
import { COMMAND_ACTIONS, type Action } from '@podbay/formats';
import {
  DISPLAYS,
  HANDLING,
  keyCountOf,
  type Command,
  type Handling,
  type Seat,
  type SoftKeyPlace,
} from '@podbay/sim';
import type { Press } from './hands';

export type MenuMove = 'up' | 'down' | 'left' | 'right';

const VALVE = 'valve';
const isEngineer = ({ advancedDamage }: Handling): boolean => advancedDamage;
/** What a pilot's level must put in their hands for a command to work. */
const NEEDS: Partial<Record<Action, (handling: Handling) => boolean>> = {
  flush: ({ heat }) => heat === 'on',
  clearJam: ({ criticals }) => criticals,
  dump: isEngineer,
  seekUp: isEngineer,
  seekDown: isEngineer,
  controlMode: ({ stickTwists }) => stickTwists,
};

const HAT_MOVES = {
  aimLeft: 'left',
  aimRight: 'right',
  lookLeft: 'left',
  lookRight: 'right',
  lookDown: 'up',
  lookBehind: 'down',
} as const;
/** A keyboard has its arrows, whatever they are bound to. A flight stick is pushed away to aim down. */
const MENU_MOVES: Record<Press['layout'], Partial<Record<Action, MenuMove>>> = {
  keyboard: {},
  own: { ...HAT_MOVES, aimDown: 'up', aimUp: 'down' },
  standard: {
    ...HAT_MOVES,
    aimUp: 'up',
    aimDown: 'down',
    forward: 'up',
    back: 'down',
    turnLeft: 'left',
    turnRight: 'right',
  },
};

/** Nothing, unless the action is a command that this pilot's level has. */
export function commandOf(action: Action, { experience, blueprint }: Seat): Command | undefined {
  const handling = HANDLING[experience];
  if (action === 'callOperator' || !COMMAND_ACTIONS.some((other) => other === action)) return;
  if (!action.startsWith(VALVE))
    return (NEEDS[action]?.(handling) ?? true) ? { action } : undefined;
  const loops = blueprint.parts.filter(({ className }) => className === 'Condenser');
  const loop = loops[Number(action.slice(VALVE.length)) - 1];
  return loop && handling.valvesByHand ? { subsystem: loop.name, action: VALVE } : undefined;
}

export function actionOfSoftKey({ display, key }: SoftKeyPlace): Action {
  return `${display}.${key}`;
}

export function softKeyOf(action: Action): SoftKeyPlace | undefined {
  const [name, place] = action.split('.');
  const [display, key] = [DISPLAYS.find((other) => other === name), Number(place)];
  return display && key >= 0 && key < keyCountOf(display) ? { display, key } : undefined;
}

export function menuMoveOf({ action, layout }: Press): MenuMove | undefined {
  return MENU_MOVES[layout][action];
}
