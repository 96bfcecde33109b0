// A guest's phone, for the tests of self check-in.
import type { ApiError, List, SignUpProgress, WaitingSignUp } from '@podbay/formats';
import { newSecret } from '../access/secrets';
import type { Answer, TestConsole } from '../testing/test-console';

type Reply = Answer<SignUpProgress & ApiError>;

/** It is signed in as nobody. */
export class Phone {
  constructor(private readonly venue: TestConsole) {}

  call<T = SignUpProgress & ApiError>(route: string, body?: object): Promise<Answer<T>> {
    return this.venue.call<T>(route, body, {});
  }

  async ask(callsign: string, more: object = {}): Promise<Reply & { key: string }> {
    const input = { key: newSecret(), callsign, vehicle: 'goad', experience: 'veteran', ...more };
    return { ...(await this.call('POST join/requests', input)), key: input.key };
  }

  async follow({ key }: { key: string }): Promise<SignUpProgress> {
    return (await this.call(`GET join/requests/${key}`)).body;
  }
}

export async function waitingAt(venue: TestConsole): Promise<WaitingSignUp[]> {
  return (await venue.must<List<WaitingSignUp>>('GET sign-ups?limit=500')).items;
}

export async function waitingIds(venue: TestConsole): Promise<number[]> {
  return (await waitingAt(venue)).map(({ id }) => id);
}
