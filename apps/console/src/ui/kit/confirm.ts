// Asks the operator before something that cannot be undone.
import { shallowRef } from 'vue';

export interface Question {
  title: string;
  consequence: string;
  /** The label of the button that goes ahead. */
  action: string;
}

export const openQuestion = shallowRef<Question & { answer: (confirmed: boolean) => void }>();

export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (confirmed: boolean): void => {
      openQuestion.value = undefined;
      resolve(confirmed);
    };
    openQuestion.value = { ...question, answer };
  });
}
