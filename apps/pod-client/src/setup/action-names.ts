// What the set-up screen calls each action, and the groups that it lists them in.
import type { Action, NamedAction } from '@podbay/formats';
import { DISPLAYS, keyCountOf, type DisplayName, type SoftKeyPlace } from '@podbay/sim';
import { actionOfSoftKey, softKeyOf } from '@podbay/station/browser';

const DRIVING = {
  forward: 'Throttle forward',
  back: 'Throttle back',
  reverse: 'Reverse (hold)',
  walk: 'Walk (hold)',
  turnLeft: 'Turn left',
  turnRight: 'Turn right',
  aimLeft: 'Aim left',
  aimRight: 'Aim right',
  aimUp: 'Aim up',
  aimDown: 'Aim down',
  centreTorso: 'Centre the torso',
};
const FIGHTING = {
  trigger1: 'Trigger 1',
  trigger2: 'Trigger 2',
  trigger3: 'Trigger 3',
  targetNearest: 'Target the nearest',
  targetNext: 'Target the next',
  lookLeft: 'Look left',
  lookRight: 'Look right',
  lookBehind: 'Look behind',
  lookDown: 'Look down',
  panic: 'Eject (hold)',
  callOperator: 'Call the operator',
};
const SYSTEMS = {
  searchlight: 'Searchlight',
  thermalSight: 'Thermal sight',
  voiceAssist: 'Voice assist',
  controlMode: 'Control mode',
  flush: 'Flush coolant',
  clearJam: 'Clear every jam',
  dump: 'Dump all ammunition',
  seekDown: 'Every voltage down',
  seekUp: 'Every voltage up',
  valve1: 'Step valve 1',
  valve2: 'Step valve 2',
  valve3: 'Step valve 3',
  valve4: 'Step valve 4',
  valve5: 'Step valve 5',
  valve6: 'Step valve 6',
};
const NAMES: Record<NamedAction, string> = { ...DRIVING, ...FIGHTING, ...SYSTEMS };
const DISPLAY_NAMES: Record<DisplayName, string> = {
  heat: 'Heat',
  comm: 'Comm',
  one: 'Display 1',
  two: 'Display 2',
  three: 'Display 3',
  radar: 'Radar',
};

export const ACTION_GROUPS: Record<string, Action[]> = {
  Driving: Object.keys(DRIVING) as Action[],
  Fighting: Object.keys(FIGHTING) as Action[],
  Systems: Object.keys(SYSTEMS) as Action[],
  'Soft keys': DISPLAYS.flatMap((display) =>
    Array.from({ length: keyCountOf(display) }, (_, key) => actionOfSoftKey({ display, key })),
  ),
};

export function nameOf(action: Action): string {
  const place = softKeyOf(action);
  return place ? softKeyNameOf(place) : (NAMES[action as NamedAction] ?? action);
}

function softKeyNameOf({ display, key }: SoftKeyPlace): string {
  const perRow = keyCountOf(display) / 2;
  const rows = display === 'radar' ? ['left', 'right'] : ['top', 'bottom'];
  return `${DISPLAY_NAMES[display]}, ${rows[Math.floor(key / perRow)]} ${(key % perRow) + 1}`;
}
