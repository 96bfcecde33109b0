// Takes one tape after another from the console, and gives one back the moment it is told to stop.
import { MAX_FAULT_LENGTH, type Encoder, type TapeJob } from '@podbay/formats';
import { shallowRef } from 'vue';
import { ConsoleUnreachable } from '../console-fetch';
import type { JobFiles, TapeLink } from './tape-link';

const CLAIM_INTERVAL_MS = 2000;
const REPORT_INTERVAL_MS = 1000;

export interface Work {
  job: TapeJob;
  files: JobFiles;
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress: (progress: number) => void;
}

export type Render = (work: Work) => Promise<void>;

export interface Rendering {
  job: TapeJob;
  progress: number;
}

export class TapeDeck {
  readonly rendering = shallowRef<Rendering | null>(null);

  constructor(private readonly link: TapeLink) {}

  /** Until the signal is aborted. The console hears why a tape failed, so this never throws. */
  async run(format: Encoder, signal: AbortSignal, render: Render): Promise<void> {
    while (!signal.aborted) {
      const job = await this.link.claim(format).catch(() => null);
      const isMade = job !== null && (await this.make(job, signal, render));
      if (!isMade) await new Promise((resolve) => setTimeout(resolve, CLAIM_INTERVAL_MS));
    }
  }

  private async make(job: TapeJob, stop: AbortSignal, render: Render): Promise<boolean> {
    const lost = new AbortController();
    const signal = AbortSignal.any([stop, lost.signal]);
    const reports = setInterval(() => {
      const progress = this.rendering.value?.progress;
      if (progress !== undefined) this.link.report(job, progress).catch(() => lost.abort());
    }, REPORT_INTERVAL_MS);
    const onProgress = (progress: number): void => void (this.rendering.value = { job, progress });
    try {
      signal.throwIfAborted();
      onProgress(job.progress);
      await render({ job, files: this.link.filesOf(job, signal), signal, onProgress });
      return true;
    } catch (error) {
      const isBlameless = signal.aborted || error instanceof ConsoleUnreachable;
      // A console that does not hear this takes the tape back at the next claim.
      await this.link.release(job, isBlameless ? null : wordsFor(error)).catch(() => undefined);
      return false;
    } finally {
      clearInterval(reports);
      this.rendering.value = null;
    }
  }
}

function wordsFor(error: unknown): string {
  const words = error instanceof Error ? error.message || error.name : String(error);
  return words.slice(0, MAX_FAULT_LENGTH);
}
