// What a button does: ask if it must, call the console, and say so if that is refused.
import { useMutation } from '@tanstack/vue-query';
import { reactive } from 'vue';
import { confirm, type Question } from './confirm';
import { toast } from './toasts';

export interface Action {
  readonly busy: boolean;
  run: (work: () => Promise<unknown>, question?: Question) => Promise<void>;
}

export function useAction(): Action {
  const { isPending, mutate } = useMutation({
    mutationFn: (work: () => Promise<unknown>) => work(),
    onError: ({ message }) => toast('bad', message),
  });
  const run: Action['run'] = async (work, question) => {
    if (!question || (await confirm(question))) mutate(work);
  };
  return reactive({ busy: isPending, run });
}
