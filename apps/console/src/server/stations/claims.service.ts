// Decides whether a page that chose its own slot may be that station.
import { Injectable } from '@nestjs/common';
import { setTimeout as delay } from 'node:timers/promises';
import { ScreensService, type Screen } from './screens.service';

/** A page that has just been let in may drop its connection, to come back in its role's app. */
const SETTLING_MS = 5000;
const RECHECK_MS = 200;

@Injectable()
export class ClaimsService {
  /** The hashes of the secrets that have just been claimed. */
  private readonly settling = new Set<string>();

  constructor(private readonly screens: ScreensService) {}

  /** Lets the screen in, unless a live one has its secret. */
  async decide(screen: Screen): Promise<void> {
    const { secretHash } = screen;
    while (screen.isConnected()) {
      const holder = this.screens.find(secretHash);
      if (await holder?.isAlive()) return screen.link.dismiss('taken');
      const isContested = this.settling.has(secretHash) || this.screens.find(secretHash) !== holder;
      if (!isContested && screen.isConnected()) return this.grant(screen);
      await delay(RECHECK_MS);
    }
  }

  private grant(screen: Screen): void {
    this.settling.add(screen.secretHash);
    setTimeout(() => this.settling.delete(screen.secretHash), SETTLING_MS).unref();
    this.screens.add(screen);
  }
}
