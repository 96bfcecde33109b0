// The mech tech watches every subsystem, and posts one message when a fault sets and one when it clears.
import { toTicks } from '../../time';
import type { SubsystemClass } from './subsystem';

const ROUND_TICKS = toTicks(0.5);
const ALARM_TICKS = toTicks(3);
const MESSAGES_KEPT = 4;

export const mechTech: SubsystemClass = () => ({
  build(chassis) {
    const memory = { voiceAssist: 0 };
    let known: string[] = [];
    let messages: string[] = [];
    let [posted, alarmTicks, spoken] = [0, 0, ''];

    return {
      memory,
      tick({ tick }) {
        if (alarmTicks > 0) alarmTicks--;
        if ((tick + chassis.seat) % ROUND_TICKS !== 0) return;
        const faults = chassis.faults();
        if (faults.length === known.length && faults.every((fault, at) => fault === known[at]))
          return;
        const set = faults.filter((fault) => !known.includes(fault));
        const cleared = known.filter(
          (fault) => !faults.includes(fault) && !isOvertaken(fault, faults),
        );
        const news = [...cleared.map((fault) => `Cleared: ${fault}`), ...set];
        known = faults;
        if (news.length === 0) return;

        messages = [...messages, ...news].slice(-MESSAGES_KEPT);
        posted += news.length;
        spoken = memory.voiceAssist ? news.join('. ') : '';
        if (set.length > 0) alarmTicks = ALARM_TICKS;
      },
      commands: { voiceAssist: () => (memory.voiceAssist ^= 1) },
      attributes: {
        /** The last few, a line each, oldest first; and how many there have been. */
        messages: () => messages.join('\n'),
        posted: () => posted,
        faults: () => known.length,
        alarm: () => alarmTicks > 0,
        voiceAssist: () => memory.voiceAssist === 1,
        /** What to say aloud when `posted` goes up. */
        spoken: () => spoken,
      },
    };
  },
});

/** A fault has not cleared just because its subsystem has since been destroyed. */
function isOvertaken(fault: string, faults: readonly string[]): boolean {
  return faults.some(
    (other) =>
      other.endsWith(' is destroyed') && fault.startsWith(other.slice(0, -'is destroyed'.length)),
  );
}
