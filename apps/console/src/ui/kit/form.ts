// A form that is checked by the same schema as its route.
import { useMutation } from '@tanstack/vue-query';
import { computed, reactive, ref } from 'vue';
import type { z } from 'zod';
import { capitalised } from './words';

export interface Form {
  /** By field. There are none until the first try at submitting. */
  readonly faults: Partial<Record<string, string>>;
  /** Why the console refused it. */
  readonly refusal: string | undefined;
  readonly busy: boolean;
  submit: () => void;
}

export function useForm<T>(
  schema: z.ZodType<T>,
  values: () => unknown,
  save: (input: T) => Promise<unknown>,
): Form {
  const tried = ref(false);
  const checked = computed(() => schema.safeParse(values(), { error: plainWords }));
  const { isPending, error, mutate } = useMutation({ mutationFn: (input: T) => save(input) });

  const faults = computed(() => {
    const issues = (tried.value && checked.value.error?.issues) || [];
    return Object.fromEntries(
      issues.map(({ path, message }) => [String(path[0]), capitalised(message)]),
    );
  });
  const submit = (): void => {
    tried.value = true;
    if (checked.value.success && !isPending.value) mutate(checked.value.data);
  };
  return reactive({
    faults,
    refusal: computed(() => error.value?.message),
    busy: isPending,
    submit,
  });
}

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'too_small') return 'this cannot be left empty';
  if (issue.code === 'too_big') return `this is at most ${issue.maximum} characters`;
  return undefined;
}
