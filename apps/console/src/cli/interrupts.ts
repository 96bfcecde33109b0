// Lets a command finish tidily on Ctrl-C or a termination signal.

/** While it tidies up, further signals are ignored: npm passes on a second copy of each. */
export function catchInterrupts(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.on(signal, () => controller.abort(new Error('interrupted')));
  }
  return controller.signal;
}
