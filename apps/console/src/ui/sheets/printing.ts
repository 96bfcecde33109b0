// The question that guards against printing sheets twice.
import type { Question } from '../kit/confirm';

export function reprintQuestion(printed: string): Question {
  return {
    title: 'Print the score sheets again?',
    consequence: `They were last printed at ${printed}.`,
    action: 'Print again',
  };
}
