// Turns the controls into demands, as the pilot's experience level has it.
import { clamp } from '../../maths';
import { toTicks } from '../../time';
import type { SubsystemClass } from './subsystem';

const EJECT_TICKS = toTicks(2);

export const controlsMapper: SubsystemClass = (_page, { drive }) => ({
  build(chassis) {
    const { triggerGroups } = chassis.handling;
    const stickTwists = chassis.handling.stickTwists && chassis.blueprint.twists;
    let [panicTicks, presses] = [0, 0];

    return {
      tick({ controls }) {
        const { throttle, reverse, stickX, stickY, pedals, triggers } = controls;
        panicTicks = controls.panic ? panicTicks + 1 : 0;
        presses += controls.commands.length;
        chassis.body.look = controls.look;
        chassis.demands = {
          speed:
            clamp(throttle, 0, 1) *
              (reverse ? -drive.reverseSpeed : drive.topSpeed) *
              chassis.signals.forwardScale +
            0,
          turn: clamp(stickTwists ? pedals : pedals + stickX, -1, 1),
          twist: stickTwists ? clamp(stickX, -1, 1) : 0,
          elevate: clamp(stickY, -1, 1),
          centreTorso: controls.centreTorso,
          // A held trigger stays pulled, so each weapon fires again as soon as it is ready.
          triggers: triggerGroups ? triggers : triggers.map(() => triggers.includes(true)),
          eject: panicTicks >= EJECT_TICKS,
        };
      },
      attributes: {
        stickTwists: () => stickTwists,
        speedDemand: () => chassis.demands.speed,
        turnDemand: () => chassis.demands.turn,
        /** How many soft keys have been pressed. */
        presses: () => presses,
        ejectProgress: () => Math.min(1, panicTicks / EJECT_TICKS),
      },
    };
  },
});
