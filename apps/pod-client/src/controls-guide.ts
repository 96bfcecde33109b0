// The rows of the controls guide, for one pilot's level and mech.
import { itemAt } from '@podbay/formats';
import { HANDLING, type Blueprint, type Seat } from '@podbay/sim';
import { softKeysOf } from '@podbay/station/browser';

export interface GuideRow {
  does: string;
  /** What a trigger fires. */
  detail?: string;
  keys: readonly string[];
  pad?: string;
  /** It is not needed to fight, and so is left out of the cockpit's brief guide. */
  extra?: boolean;
}

const TRIGGERS = [
  { keys: ['Space', 'Click'], pad: 'RT' },
  { keys: ['F', 'Right click'], pad: 'LT' },
  { keys: ['G', 'Middle click'], pad: 'RB' },
];
const FAMILY_NAMES = {
  laser: ['laser', 'lasers'],
  ppc: ['PPC', 'PPCs'],
  gauss: ['Gauss rifle', 'Gauss rifles'],
  cannon: ['cannon', 'cannons'],
  missile: ['missiles', 'missiles'],
};
/** `classes` are the subsystems, any one of which gives the key something to do. */
const SOFT_KEY_ROWS: readonly (GuideRow & { action: string; classes?: string[] })[] = [
  { action: 'flush', does: 'Flush coolant', keys: ['B'], pad: 'A' },
  {
    action: 'clearJam',
    does: 'Clear a jam',
    keys: ['J'],
    pad: 'X',
    classes: ['Cannon', 'MissileLauncher'],
  },
  {
    action: 'targetNearest',
    does: 'Target nearest, next',
    keys: ['T', 'Y'],
    pad: 'LS, Y',
    extra: true,
  },
  {
    action: 'searchlight',
    does: 'Searchlight',
    keys: ['L'],
    pad: 'Back',
    extra: true,
    classes: ['Searchlight'],
  },
  {
    action: 'thermalSight',
    does: 'Thermal sight',
    keys: ['N'],
    pad: 'Start',
    extra: true,
    classes: ['ThermalSight'],
  },
  { action: 'voiceAssist', does: 'Voice assist', keys: ['M'], extra: true },
  { action: 'seekUp', does: 'Voltage down, up', keys: ['−', '='], extra: true },
  {
    action: 'dump',
    does: 'Dump ammunition',
    keys: ['Backspace'],
    extra: true,
    classes: ['AmmoBin'],
  },
];

export function guideOf({ experience, blueprint }: Seat): GuideRow[] {
  const handling = HANDLING[experience];
  const twists = handling.stickTwists && blueprint.twists;
  const actions = softKeysOf(handling).map(({ action }) => action);
  const softKeys = SOFT_KEY_ROWS.filter(
    ({ action, classes }) =>
      actions.includes(action) &&
      (!classes || blueprint.parts.some(({ className }) => classes.includes(className))),
  );
  return [
    { does: 'Forward, back', keys: ['W', 'S'], pad: 'Left stick ↕' },
    { does: 'Turn', keys: ['A', 'D'], pad: 'Left stick ↔' },
    { does: twists ? 'Twist, aim' : 'Steer, aim', keys: ['Mouse', 'Arrows'], pad: 'Right stick' },
    ...(handling.triggerGroups
      ? triggerRows(blueprint)
      : [{ does: 'Fire', ...itemAt(TRIGGERS, 0) }]),
    { does: twists ? 'Centre the torso' : 'Level the aim', keys: ['C'], pad: 'LB', extra: !twists },
    ...softKeys,
    ...(handling.valvesByHand ? [{ does: 'Step a loop’s valve', keys: ['1–6'] }] : []),
    { does: 'Walk', keys: ['Shift'], pad: 'Ease the stick', extra: true },
    { does: 'Look left, right, back, down', keys: ['Q', 'E', 'R', 'Z'], pad: 'D-pad', extra: true },
    { does: 'Eject (hold)', keys: ['X'], pad: 'B', extra: true },
    { does: 'Call for help', keys: ['P'], pad: 'Back + Start' },
  ];
}

/** A trigger with nothing on it is left out. */
function triggerRows({ weapons }: Blueprint): GuideRow[] {
  return TRIGGERS.flatMap((controls, trigger) => {
    const families = weapons
      .filter((weapon) => weapon.trigger === trigger)
      .map(({ family }) => family);
    const names = [...new Set(families)].map(
      (family) =>
        FAMILY_NAMES[family][Number(families.indexOf(family) < families.lastIndexOf(family))],
    );
    return names.length > 0
      ? { does: `Trigger ${trigger + 1}`, detail: names.join(', '), ...controls }
      : [];
  });
}
