// Sessions that the database would not take. An admin who is called over to restore a backup has
// to sign in first. They last until the console stops.
import { Injectable } from '@nestjs/common';
import { steadyDate } from '../core/steady-time';

interface UnsavedSession {
  secretHash: string;
  userId: number;
  /** It ends with this password, since `podbay password` cannot reach into the console's memory. */
  passwordHash: string;
  expiresAt: Date;
}

@Injectable()
export class UnsavedSessions {
  private readonly sessions = new Map<string, UnsavedSession>();

  keep(session: UnsavedSession): void {
    this.sessions.set(session.secretHash, session);
  }

  /** The one with this hash, or with none, them all. */
  find(secretHash?: string): UnsavedSession[] {
    return [...this.sessions.values()].filter(
      (session) =>
        session.expiresAt > steadyDate() &&
        (secretHash === undefined || session.secretHash === secretHash),
    );
  }

  /** Says whether there was one. */
  end(secretHash: string): boolean {
    return this.sessions.delete(secretHash);
  }

  endAllOf(userId: number): void {
    for (const session of this.sessions.values()) {
      if (session.userId === userId) this.end(session.secretHash);
    }
  }
}
