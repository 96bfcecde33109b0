// The keys that step through check-in's choices. Function keys, as they type nothing in any layout.

export const STEP_KEYS = {
  mech: 'F3',
  level: 'F4',
  team: 'F6',
  preset: 'F7',
  bots: 'F8',
  bay: 'F9',
} as const;

export type Steppers = Partial<Record<keyof typeof STEP_KEYS, (step: 1 | -1) => void>>;

/** Shift steps back. With another modifier the key is the system's. */
export function stepByKey(event: KeyboardEvent, steppers: Steppers): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  for (const [choice, stepper] of Object.entries(steppers)) {
    if (STEP_KEYS[choice as keyof Steppers] !== event.key) continue;
    event.preventDefault();
    stepper(event.shiftKey ? -1 : 1);
  }
}
