// The rows of the controls guide, for one pilot's level and mech and the devices that they have.
import type { Action } from '@podbay/formats';
import { HANDLING, type Blueprint, type Seat } from '@podbay/sim';
import { commandOf } from '@podbay/station/browser';

export interface GuideLine {
  does: string;
  /** What a trigger fires. */
  detail?: string;
  labels: string[];
  /** It is not needed to fight, and so is shown small, or not at all. */
  isExtra: boolean;
}

interface Topic {
  does: string;
  detail?: string;
  actions: Action[];
}

export interface Labeller {
  labelsOf(...actions: Action[]): string[];
  /** The mouse aims, and needs no binding. */
  usesMouse: boolean;
}

const AIM: Action[] = ['aimLeft', 'aimRight', 'aimUp', 'aimDown'];
const TRIGGERS = ['trigger1', 'trigger2', 'trigger3'] as const;
const FAMILY_NAMES = {
  laser: ['laser', 'lasers'],
  ppc: ['PPC', 'PPCs'],
  gauss: ['Gauss rifle', 'Gauss rifles'],
  cannon: ['cannon', 'cannons'],
  missile: ['missiles', 'missiles'],
};

/** What is not bound is left out. The soft keys have the rest, and label themselves. */
export function guideOf(seat: Seat, { labelsOf, usesMouse }: Labeller): GuideLine[] {
  const { experience, blueprint } = seat;
  const handling = HANDLING[experience];
  const twists = handling.stickTwists && blueprint.twists;
  const reversesByButton = labelsOf('back', 'reverse').join() === labelsOf('reverse').join();
  const when = (isSo: unknown, does: string, ...actions: Action[]): Topic[] =>
    isSo ? [{ does, actions }] : [];
  const command = (action: Action, does: string, ...classes: string[]): Topic[] => {
    const isFitted = blueprint.parts.some(({ className }) => classes.includes(className));
    return when(commandOf(action, seat) && (isFitted || classes.length === 0), does, action);
  };

  const essentials: Topic[] = [
    ...when(!reversesByButton, 'Forward, back', 'forward', 'back'),
    ...when(reversesByButton, 'Forward', 'forward'),
    ...when(reversesByButton, 'Reverse (hold)', 'reverse'),
    { does: 'Turn', actions: ['turnLeft', 'turnRight'] },
    { does: twists ? 'Twist, aim' : 'Steer, aim', actions: AIM },
    ...(handling.triggerGroups ? triggerTopics(blueprint) : when(true, 'Fire', 'trigger1')),
    ...when(twists, 'Centre the torso', 'centreTorso'),
    ...command('flush', 'Flush coolant'),
    ...command('clearJam', 'Clear a jam', 'Cannon', 'MissileLauncher'),
  ];
  const extras: Topic[] = [
    ...when(handling.triggerGroups, 'Look', 'lookLeft', 'lookRight', 'lookBehind', 'lookDown'),
    ...when(handling.triggerGroups, 'Target', 'targetNearest', 'targetNext'),
    ...command('searchlight', 'Searchlight', 'Searchlight'),
    ...command('thermalSight', 'Thermal sight', 'ThermalSight'),
    { does: 'Eject (hold)', actions: ['panic'] },
    { does: 'Call for help', actions: ['callOperator'] },
  ];
  return [...essentials, ...extras]
    .map((topic) => ({
      does: topic.does,
      detail: topic.detail,
      labels: [
        ...(usesMouse && topic.actions === AIM ? ['Mouse'] : []),
        ...labelsOf(...topic.actions),
      ],
      isExtra: extras.includes(topic),
    }))
    .filter(({ labels }) => labels.length > 0);
}

/** A trigger with nothing on it is left out. */
function triggerTopics({ weapons }: Blueprint): Topic[] {
  return TRIGGERS.flatMap((action, trigger) => {
    const families = weapons
      .filter((weapon) => weapon.trigger === trigger)
      .map(({ family }) => family);
    const names = [...new Set(families)].map(
      (family) =>
        FAMILY_NAMES[family][Number(families.indexOf(family) < families.lastIndexOf(family))],
    );
    return names.length > 0 ? { does: 'Fire', detail: names.join(', '), actions: [action] } : [];
  });
}
