// The screens that are connected now: paired stations, and those that show a pairing code.
import { Injectable } from '@nestjs/common';
import type { Pairing, StationHealth, StationRole } from '@podbay/formats';
import { createHmac } from 'node:crypto';
import { Subject } from 'rxjs';
import { newSecret } from '../access/secrets';
import { Changes } from '../core/changes';
import { OFFLINE, type HostLink } from './host-link';

export const MAX_PAIRINGS = 256;
/** So that one phone cannot fill the desk's list. A drill's stations take their turns. */
export const MAX_PAIRINGS_PER_ADDRESS = 16;
const CODE_LENGTH = 4;
/** No two of these look alike, and with no vowels they spell nothing. */
const CODE_LETTERS = 'CDFHJKMNPRTVWXY34679';

export interface Screen {
  secretHash: string;
  link: HostLink;
  ip: string;
  suggestedRole: StationRole | null;
  isConnected(): boolean;
  /** Whether it answers a roll call. A screen that lost power stays connected for a while. */
  isAlive(): Promise<boolean>;
}

@Injectable()
export class ScreensService {
  /** Each screen whose connection has ended. */
  readonly lost = new Subject<Screen>();
  /** Each screen that has gone offline: at the start of its silence, or else when it is lost. */
  readonly missed = new Subject<Screen>();
  private readonly screens = new Map<string, Screen>();
  private readonly codes = new Map<Screen, string>();
  private readonly codeKey = newSecret();

  constructor(private readonly changes: Changes) {}

  all(): Screen[] {
    return [...this.screens.values()];
  }

  find(secretHash: string): Screen | undefined {
    return this.screens.get(secretHash);
  }

  health(secretHash: string, missionId?: number): StationHealth {
    return this.screens.get(secretHash)?.link.health(missionId) ?? OFFLINE;
  }

  /** It takes the place of any connection with the same secret, which may not know that it is dead. */
  add(screen: Screen): void {
    this.dismiss(screen.secretHash);
    this.screens.set(screen.secretHash, screen);
    this.changes.state.next();
  }

  remove(screen: Screen): void {
    if (this.screens.get(screen.secretHash) !== screen) return;
    screen.link.close();
    this.screens.delete(screen.secretHash);
    this.codes.delete(screen);
    if (!screen.link.isSilent) this.missed.next(screen);
    this.lost.next(screen);
    this.changes.state.next();
  }

  setSilent(screen: Screen, isSilent: boolean): void {
    if (screen.link.isSilent === isSilent) return;
    screen.link.isSilent = isSilent;
    if (this.screens.get(screen.secretHash) !== screen) return;
    if (isSilent) this.missed.next(screen);
    this.changes.state.next();
  }

  dismiss(secretHash: string): void {
    const screen = this.screens.get(secretHash);
    if (!screen) return;
    screen.link.dismiss('replaced');
    this.remove(screen);
  }

  pairings(): Pairing[] {
    return [...this.codes].map(([{ ip, suggestedRole }, code]) => ({ code, ip, suggestedRole }));
  }

  showing(code: string): Screen | undefined {
    return [...this.codes].find(([, shown]) => shown === code)?.[0];
  }

  /** Has a screen that is no station show a code. Past the limit, it waits for one. */
  offerPairing(screen: Screen): void {
    const isConnected = this.screens.get(screen.secretHash) === screen;
    if (!isConnected || this.codes.has(screen) || this.codes.size >= MAX_PAIRINGS) return;
    const neighbours = [...this.codes.keys()].filter(({ ip }) => ip === screen.ip);
    if (neighbours.length >= MAX_PAIRINGS_PER_ADDRESS) return;
    const code = this.freeCode(screen.secretHash);
    this.codes.set(screen, code);
    screen.link.sendPairingCode(code);
    this.changes.readings.next();
  }

  endPairing(screen: Screen): void {
    this.codes.delete(screen);
  }

  /** Derived from the secret, so that a screen which reconnects shows the same code. */
  private freeCode(seed: string): string {
    const digest = createHmac('sha256', this.codeKey).update(seed).digest();
    const code = [...digest.subarray(0, CODE_LENGTH)]
      .map((byte) => CODE_LETTERS.charAt(byte % CODE_LETTERS.length))
      .join('');
    return this.showing(code) ? this.freeCode(digest.toString('hex')) : code;
  }
}
