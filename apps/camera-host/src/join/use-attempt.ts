// What a tap does: one thing at a time, and say so if it is refused.
import { reactive } from 'vue';

export interface Attempt {
  readonly isBusy: boolean;
  fault: string | undefined;
  run: (work: () => Promise<void>) => Promise<void>;
}

export function useAttempt(): Attempt {
  const attempt = reactive({ isBusy: false, fault: undefined as string | undefined, run });

  async function run(work: () => Promise<void>): Promise<void> {
    if (attempt.isBusy) return;
    attempt.isBusy = true;
    attempt.fault = undefined;
    try {
      await work();
    } catch (error) {
      attempt.fault = (error as Error).message;
    } finally {
      attempt.isBusy = false;
    }
  }
  return attempt;
}
