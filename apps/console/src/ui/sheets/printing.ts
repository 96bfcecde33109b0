// Whose sheets are printed, and the question that guards against printing them twice.
import type { PilotSheet, Sheets } from '@podbay/formats';
import type { Question } from '../kit/confirm';

/** `humans`, `all`, or one pilot's seat. A mission that only bots flew has their sheets. */
export function chosenOf({ pilots }: Pick<Sheets, 'pilots'>, whose = 'humans'): PilotSheet[] {
  const alone = pilots.filter(({ seat }) => String(seat) === whose);
  const humans = pilots.filter(({ bot }) => !bot);
  if (alone.length > 0) return alone;
  return whose === 'all' || humans.length === 0 ? pilots : humans;
}

export function reprintQuestion(printed: string): Question {
  return {
    title: 'Print the score sheets again?',
    consequence: `They were last printed at ${printed}.`,
    action: 'Print again',
  };
}
