// The door by which a cockpit's controls reach the tick.
import { HANDS_OFF, type Controls } from '@podbay/sim';

/** More presses than this pile up only while there is no mech to take them. */
const MAX_COMMANDS = 8;

export class ControlsQueue {
  private latest = HANDS_OFF;
  private unseen: Controls | null = null;

  push(controls: Controls): void {
    const pressed = (trigger: 0 | 1 | 2): boolean =>
      controls.triggers[trigger] || (this.unseen?.triggers[trigger] ?? false);
    this.latest = { ...controls, commands: [] };
    this.unseen = {
      ...controls,
      triggers: [pressed(0), pressed(1), pressed(2)],
      commands: [...(this.unseen?.commands ?? []), ...controls.commands].slice(-MAX_COMMANDS),
      centreTorso: controls.centreTorso || (this.unseen?.centreTorso ?? false),
    };
  }

  /** The controls as they now are, with any press that came and went since the last tick. */
  take(): Controls {
    const controls = this.unseen ?? this.latest;
    this.unseen = null;
    return controls;
  }
}
