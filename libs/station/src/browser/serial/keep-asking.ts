// Asks the console the same thing once a second, whether or not it is answering.

const INTERVAL_MS = 1000;

/** Gives the function that stops it. */
export function keepAsking<T>(
  ask: () => Promise<T>,
  onAnswer: (answer: T) => void,
  onSilence?: () => void,
): () => void {
  let isStopped = false;
  const askAgain = (): void => {
    if (isStopped) return;
    void ask()
      .then((answer) => isStopped || onAnswer(answer), onSilence ?? (() => undefined))
      .finally(() => setTimeout(askAgain, INTERVAL_MS));
  };
  askAgain();
  return () => (isStopped = true);
}
