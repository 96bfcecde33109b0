// A scenario's `[prompt]` pages: what a first-timer is told, in order, and what completes each.
import type { NotationReader, PageReader, Value } from '../notation/reader';

/** `Attribute` is a line of the file at first, and a name once it is bound to a mech. */
export type Task<Attribute> =
  | { until: 'attribute'; attribute: Attribute; atLeast: number; seconds: number }
  | { until: 'aimed' | 'read'; seconds: number }
  | { until: 'downed'; targets: number };

export interface PromptSpec<Attribute = Value> {
  text: { keyboard: string; gamepad: string };
  task: Task<Attribute>;
}

export function readPrompts(file: NotationReader): PromptSpec[] {
  return file.ofKind('prompt').map((page) => {
    const keyboard = page.get('keyboard').text;
    const gamepad = page.optional('gamepad')?.text ?? keyboard;
    return { text: { keyboard, gamepad }, task: readTask(page, !!file.optional('targets')) };
  });
}

function readTask(page: PageReader, hasTargets: boolean): Task<Value> {
  const ofTargets = hasTargets ? (['aimed', 'downed'] as const) : [];
  const until = page.get('until').choice(['read', 'attribute', ...ofTargets]);
  if (until === 'downed') return { until, targets: page.get('targets').integer({ min: 1 }) };
  const seconds = page.get('seconds').positive();
  if (until !== 'attribute') return { until, seconds };
  const atLeast = page.get('atLeast').positive();
  return { until, attribute: page.get('attribute'), atLeast, seconds };
}
