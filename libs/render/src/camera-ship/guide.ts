// The camera ship's guide: what can be done now, and the controls that are bound to it.
import type { Action, OnAir } from '@podbay/formats';

export interface GuideLine {
  does: string;
  /** What must be held meanwhile. */
  hold: string | null;
  labels: string[];
}

export interface GuideState {
  by: OnAir['by'];
  isClamping: boolean;
  changes: number;
}

interface Topic {
  does: string;
  actions: Action[];
  /** "Drive camera" is held for it. */
  isDriven?: boolean;
}

const STICK: Action[] = ['aimLeft', 'aimRight', 'aimUp', 'aimDown'];
const STICK_Y: Action[] = ['aimUp', 'aimDown'];

const CLAMPING: Topic[] = [
  { does: 'Narrow, widen the pan', actions: ['aimLeft', 'aimRight'] },
  { does: 'Widen, narrow the tilt', actions: STICK_Y },
  { does: 'Back to sliding', actions: ['trigger2'] },
];
const SLIDING: Topic[] = [
  { does: 'Aim', actions: STICK },
  { does: 'Slide, rise, sink', actions: STICK, isDriven: true },
  { does: 'Set a new camera’s clamps', actions: ['trigger2'] },
];

/** What is not bound is left out. */
export function guideOf(
  { by, isClamping, changes }: GuideState,
  labelsOf: (...actions: Action[]) => string[],
): GuideLine[] {
  const isManual = by === 'manual';
  const reversesByButton = labelsOf('back', 'reverse').join() === labelsOf('reverse').join();
  const when = (isSo: boolean, ...topics: Topic[]): Topic[] => (isSo ? topics : []);
  const flying: Topic[] = [
    ...when(!reversesByButton, { does: 'Forward, back', actions: ['forward', 'back'] }),
    ...when(
      reversesByButton,
      { does: 'Forward', actions: ['forward'] },
      { does: 'Reverse (hold)', actions: ['reverse'] },
    ),
    { does: 'Turn', actions: ['turnLeft', 'turnRight'] },
    ...(isClamping ? CLAMPING : SLIDING),
    { does: 'Create a camera here', actions: ['lookDown'], isDriven: true },
  ];
  const topics: Topic[] = [
    { does: isManual ? 'Back to the director' : 'Fly by hand', actions: ['trigger3'] },
    { does: 'Previous, next fixed camera', actions: ['lookLeft', 'lookRight'] },
    { does: 'Next, previous pilot', actions: ['lookDown', 'lookBehind'] },
    ...when(by === 'director' || by === 'pilot', { does: 'Raise, lower', actions: STICK_Y }),
    ...when(isManual, ...flying),
    ...when(isManual || by === 'trackside', {
      does: 'Delete this camera',
      actions: ['lookBehind'],
      isDriven: true,
    }),
    ...when(
      changes > 0,
      { does: 'Write the cameras', actions: ['panic'] },
      { does: 'Discard the changes', actions: ['panic'], isDriven: true },
    ),
  ];
  const [drive = null] = labelsOf('trigger1');
  return topics
    .filter(({ isDriven }) => !isDriven || drive !== null)
    .map(({ does, actions, isDriven }) => ({
      does,
      hold: isDriven ? drive : null,
      labels: actions.length === 1 ? labelsOf(...actions).slice(0, 1) : labelsOf(...actions),
    }))
    .filter(({ labels }) => labels.length > 0);
}
