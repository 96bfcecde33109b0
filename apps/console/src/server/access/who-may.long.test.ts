// Calls every route and page as everyone in turn, against the table in `who-may.ts`.
import { Agent, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { bearer, OTHER_ORIGIN, signedIn, type Headers } from './testing';
import { EVERYONE, LISTED, type Who } from './who-may';

/** It comes last, since it ends the operator's session. */
const SIGN_OUT = 'DELETE /api/session';

/** Its ids name nothing and its body fits no schema, so one who is let in does little. */
function statusOf(url: string, route: string, headers: Headers, agent: Agent): Promise<number> {
  const [method, path = ''] = route.replace(/:\w+/g, '999').split(' ');
  const body = method === 'GET' ? undefined : '[]';
  const described = body && { 'content-type': 'application/json', 'content-length': body.length };
  return new Promise((resolve, reject) => {
    request(url + path, { method, agent, headers: { ...headers, ...described } }, (response) =>
      response.resume().on('end', () => resolve(response.statusCode ?? 0)),
    )
      .on('error', reject)
      .end(body);
  });
}

test('every route and page lets in whom the table says, and gives another site nothing', async () => {
  const venue = await TestConsole.open();
  // While self check-in is off, its routes refuse everyone.
  await venue.must('PUT sign-ups/settings', { isOpen: true });
  const phone = new TestScreen(venue);
  await phone.hears('pair');
  const headersOf: Record<Who, Headers> = {
    nobody: {},
    spectator: bearer(phone.secret),
    station: bearer((await TestScreen.paired(venue)).secret),
    operator: { cookie: (await signedIn(venue, 'Sam', 'operator')).cookie },
    admin: bearer(venue.token),
  };
  const forged = { cookie: (await signedIn(venue, 'Dana', 'admin')).cookie, origin: OTHER_ORIGIN };
  const agent = new Agent({ keepAlive: true });
  onTestFinished(() => agent.destroy());
  const isLetIn = async (route: string, headers: Headers): Promise<boolean> =>
    ![401, 403].includes(await statusOf(venue.url, route, headers, agent));

  const routes = [...[...LISTED.keys()].filter((each) => each !== SIGN_OUT), SIGN_OUT];
  for (const route of routes) {
    const verdicts = await Promise.all(EVERYONE.map((who) => isLetIn(route, headersOf[who])));
    const letIn = EVERYONE.filter((_, index) => verdicts[index]);
    expect.soft(letIn, route).toEqual(LISTED.get(route));
    const isOpenRead = route.startsWith('GET') && letIn.includes('nobody');
    expect.soft(await isLetIn(route, forged), `${route}, from another site`).toBe(isOpenRead);
  }
});
