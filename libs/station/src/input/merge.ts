// Several devices at once, as one pair of hands.
import { clamp, type Controls } from '@podbay/sim';

export function mergeControls(a: Controls, b: Controls): Controls {
  const { throttle, reverse } = b.throttle > a.throttle ? b : a;
  const either = (trigger: 0 | 1 | 2): boolean => a.triggers[trigger] || b.triggers[trigger];
  return {
    stickX: clamp(a.stickX + b.stickX, -1, 1),
    stickY: clamp(a.stickY + b.stickY, -1, 1),
    throttle,
    reverse,
    pedals: clamp(a.pedals + b.pedals, -1, 1),
    triggers: [either(0), either(1), either(2)],
    look: a.look === 'forward' ? b.look : a.look,
    centreTorso: a.centreTorso || b.centreTorso,
    panic: a.panic || b.panic,
    commands: [...a.commands, ...b.commands],
  };
}
