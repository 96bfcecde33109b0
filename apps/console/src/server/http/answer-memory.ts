// The answers to recent requests, kept so that a repeat gets the same one and acts on nothing.

export interface MemoryLimits {
  lifeMs: number;
  /** Of all the answers as JSON, with an allowance for each. The oldest go first. */
  maxCharacters: number;
}

interface Entry {
  fingerprint: string;
  answer: Promise<unknown>;
  /** Both are absent while the request is being worked on, and then it is never forgotten. */
  characters?: number;
  answeredAtMs?: number;
}

/** Stands for an entry's key and bookkeeping, so that empty answers count too. */
const ENTRY_CHARACTERS = 1000;

export class AnswerMemory {
  private readonly entries = new Map<string, Entry>();
  private characters = 0;

  constructor(
    private readonly limits: MemoryLimits,
    private readonly nowMs = (): number => performance.now(),
  ) {}

  /**
   * Does the work the first time that a key is seen. Whatever came of it, a refusal included, is
   * the answer from then on. Gives null for a key that was first seen with another fingerprint.
   */
  once(key: string, fingerprint: string, work: () => Promise<unknown>): Promise<unknown> | null {
    this.forgetOld();
    const known = this.entries.get(key);
    if (known) return known.fingerprint === fingerprint ? known.answer : null;

    const entry: Entry = { fingerprint, answer: work() };
    const settle = (outcome: unknown): void => {
      entry.characters = ENTRY_CHARACTERS + JSON.stringify(outcome ?? null).length;
      entry.answeredAtMs = this.nowMs();
      this.characters += entry.characters;
    };
    entry.answer.then(settle).catch(() => settle(null));
    this.entries.set(key, entry);
    return entry.answer;
  }

  private forgetOld(): void {
    const { lifeMs, maxCharacters } = this.limits;
    for (const [key, { characters = 0, answeredAtMs }] of this.entries) {
      if (answeredAtMs === undefined) continue;
      if (this.characters <= maxCharacters && this.nowMs() - answeredAtMs < lifeMs) return;
      this.characters -= characters;
      this.entries.delete(key);
    }
  }
}
