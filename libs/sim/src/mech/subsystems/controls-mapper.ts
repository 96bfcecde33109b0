// Turns the controls into demands, as the pilot's experience level has it.
import { clamp } from '../../maths';
import { toSeconds, toTicks } from '../../time';
import type { SubsystemClass } from './subsystem';

const EJECT_TICKS = toTicks(2);
const ALL_PULLED = [true, true, true];

export const controlsMapper: SubsystemClass = (_page, { drive }) => ({
  build(chassis) {
    const { demands } = chassis;
    const { triggerGroups } = chassis.handling;
    const mayTwist = chassis.handling.stickTwists && chassis.blueprint.twists;
    const memory = { stickTwists: Number(mayTwist) };
    let [panicTicks, presses, lastTick] = [0, 0, 0];

    return {
      memory,
      tick({ controls, tick }) {
        const stickTwists = memory.stickTwists === 1;
        // A pilot who aims with the legs could not otherwise bring the torso back in line with them.
        const isAskew = mayTwist && !stickTwists && chassis.body.twist !== 0;
        lastTick = tick;
        const { throttle, reverse, stickX, stickY, pedals, triggers } = controls;
        panicTicks = controls.panic ? panicTicks + 1 : 0;
        presses += controls.commands.length;
        chassis.body.look = controls.look;
        const fullSpeed = reverse ? -drive.reverseSpeed : drive.topSpeed;
        demands.speed = clamp(throttle, 0, 1) * fullSpeed * chassis.signals.forwardScale + 0;
        demands.turn = clamp(stickTwists ? pedals : pedals + stickX, -1, 1);
        demands.twist = stickTwists ? clamp(stickX, -1, 1) : 0;
        demands.elevate = clamp(stickY, -1, 1);
        demands.centreTorso = controls.centreTorso || isAskew;
        // A held trigger stays pulled, so each weapon fires again as soon as it is ready.
        demands.triggers = triggerGroups || !triggers.includes(true) ? triggers : ALL_PULLED;
        demands.eject = panicTicks >= EJECT_TICKS;
      },
      ...(mayTwist && { commands: { controlMode: () => (memory.stickTwists ^= 1) } }),
      attributes: {
        stickTwists: () => memory.stickTwists === 1,
        /** The mission clock, in whole seconds. */
        seconds: () => Math.floor(toSeconds(lastTick)),
        speedDemand: () => demands.speed,
        turnDemand: () => demands.turn,
        /** A bit for each trigger that is pulled, from the first. */
        pulled: () =>
          demands.triggers.reduce((bits, isPulled, at) => bits | (Number(isPulled) << at), 0),
        /** How many soft keys have been pressed. */
        presses: () => presses,
        ejectProgress: () => Math.min(1, panicTicks / EJECT_TICKS),
      },
    };
  },
});
