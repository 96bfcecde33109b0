// Says the mech tech's messages aloud, for a pilot who has voice assist on.
import type { Facts } from './hearing';

export class Announcer {
  private posted: number | null = null;
  private isSpeaking = false;

  constructor(private readonly speech: Pick<SpeechSynthesis, 'speak' | 'cancel'>) {}

  /** With no instruments it stops, in mid-sentence if need be. */
  follow(instruments: Facts | null): void {
    const posted = instruments && Number(instruments['MechTech.posted']);
    const words = String(instruments?.['MechTech.spoken'] ?? '');
    const isNews = posted !== null && this.posted !== null && posted > this.posted && words !== '';
    this.posted = posted;
    // Stale news is never left to queue up behind fresh.
    if (this.isSpeaking && (isNews || posted === null)) {
      this.speech.cancel();
      this.isSpeaking = false;
    }
    if (!isNews) return;
    this.speech.speak(new SpeechSynthesisUtterance(words));
    this.isSpeaking = true;
  }
}
