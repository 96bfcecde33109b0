// Whatever was thrown, in words for a screen or a log.
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
