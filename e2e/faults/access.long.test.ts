// The built console behind TLS, and a password reset from the command line while it runs.
import { DESK_NAMESPACE, type Sheets } from '@podbay/formats';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { ConsoleProcess, podbay, SHORT_COUNTDOWN, startPodbay } from '../support/console-process';
import { PATIENCE } from '../support/pages';

const DANA = { name: 'Dana', role: 'admin', password: 'correct horse' };
/** Node can read a certificate, but not make one. */
const HAS_OPENSSL = spawnSync('openssl', ['version']).status === 0;

const folder = mkdtempSync(join(tmpdir(), 'podbay-tls-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** It lasts for two days, which is within the warning. */
function makeCertificate(name: string): { cert: string; key: string } {
  const [cert, key] = [join(folder, `${name}.crt`), join(folder, `${name}.key`)];
  const options = `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=${name} -addext subjectAltName=IP:127.0.0.1`;
  execFileSync('openssl', [...options.split(' '), '-out', cert, '-keyout', key], {
    stdio: 'ignore',
  });
  return { cert, key };
}

test('`podbay password` lets a locked-out admin back in, and ends their sessions', async () => {
  const venue = await ConsoleProcess.open();
  onTestFinished(() => venue.close());
  await venue.call('POST', 'staff', DANA);
  const signIn = (password: string): Promise<Response> =>
    fetch(`${venue.url}/api/session`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...DANA, password }),
    });
  const reset = (name: string, typed: string): Promise<unknown> => {
    const { child, ended } = startPodbay(['password', name, '--data', venue.dataDir]);
    child.stdin.end(typed);
    return ended;
  };

  const { headers } = await signIn(DANA.password);
  expect(headers.get('set-cookie')).toMatch(/^podbay_session=/);
  expect(headers.get('set-cookie')).not.toContain('Secure');
  expect(headers.get('strict-transport-security')).toBeNull();
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|upgrade|\*/);
  const extraHeaders = { cookie: headers.get('set-cookie')?.split(';')[0] ?? '' };
  const desk = io(venue.url + DESK_NAMESPACE, { transports: ['websocket'], extraHeaders });
  onTestFinished(() => void desk.close());
  await vi.waitUntil(() => desk.connected, PATIENCE);

  expect(await Promise.all([reset('Dan', ''), reset('Dana', 'short\n')])).toMatchObject([
    { code: 1, stderr: 'podbay: there is no account called Dan; there are: Dana\n' },
    { code: 1, stderr: 'podbay: a password is at least 8 characters\n' },
  ]);
  expect(desk.active).toBe(true);
  expect(await reset('DANA', 'battery staple\r\n')).toMatchObject({ code: 0, stderr: '' });
  await vi.waitUntil(() => !desk.active, PATIENCE);
  expect((await signIn('battery staple')).status).toBe(200);
  expect(JSON.stringify(await venue.call('GET', 'log'))).toContain('Reset the password of Dana');
});

test.runIf(HAS_OPENSSL)(
  'with TLS, cookies are secure, links are https and a drill flies',
  async () => {
    const { cert, key } = makeCertificate('podbay');
    const venue = await ConsoleProcess.open([
      ...SHORT_COUNTDOWN,
      '--tls-cert',
      cert,
      '--tls-key',
      key,
    ]);
    onTestFinished(() => venue.close());
    const call = (method: string, path: string, body?: object, pass?: { cookie: string }) =>
      new Promise<{ headers: IncomingHttpHeaders; body: string }>((resolve, reject) => {
        const headers = {
          ...(pass ?? { authorization: `Bearer ${venue.token}` }),
          'content-type': 'application/json',
        };
        const options = { method, headers, ca: readFileSync(cert), agent: false };
        request(`${venue.url}/api/${path}`, options, (answer) =>
          resolve(text(answer).then((body) => ({ headers: answer.headers, body }))),
        )
          .on('error', reject)
          .end(JSON.stringify(body));
      });

    expect(venue.setupLink).toMatch(/^https:\/\/127\.0\.0\.1:\d+\/setup#/);
    const { headers } = await call('POST', 'setup', {
      ...DANA,
      key: venue.setupLink?.split('#')[1],
    });
    const [cookie = ''] = headers['set-cookie'] ?? [];
    expect(cookie).toMatch(/^__Host-podbay_session=.*; Path=\/;.*; Secure/);
    expect((await call('GET', 'session', undefined, { cookie })).body).toContain('"name":"Dana"');
    const extraHeaders = { cookie };
    const ca = readFileSync(cert, 'utf8');
    const desk = io(venue.url + DESK_NAMESPACE, { transports: ['websocket'], extraHeaders, ca });
    onTestFinished(() => void desk.close());
    await vi.waitUntil(() => desk.connected, PATIENCE);
    expect((await call('GET', 'health/report')).body).toContain('The TLS certificate runs out on');

    // More stations than one address may have waiting to pair.
    const drill = `drill --console ${venue.url} --token ${venue.token} --pods 2 --watchers 16 --length 1 --json`;
    const untrusting = await podbay(...drill.split(' '));
    expect(untrusting.stderr).toMatch(/is not trusted .* NODE_EXTRA_CA_CERTS/);
    const { stdout, stderr } = await startPodbay(drill.split(' '), { NODE_EXTRA_CA_CERTS: cert })
      .ended;
    expect(stderr).toBe('');
    const { missionId, agreed } = JSON.parse(stdout) as { missionId: number; agreed: boolean };
    expect(agreed).toBe(true);
    const sheets = JSON.parse((await call('GET', `missions/${missionId}/sheets`)).body) as Sheets;
    expect(sheets.replayUrl).toContain(`${venue.url}/replay/`);
  },
);

test.runIf(HAS_OPENSSL)('a certificate needs its own key', async () => {
  const [ours, other] = [makeCertificate('ours'), makeCertificate('other')];
  const serve = ['serve', '--port', '0', '--data', folder, '--tls-cert'];
  expect(await podbay(...serve, ours.cert)).toMatchObject({
    code: 2,
    stderr: 'error: --tls-cert and --tls-key must be given together\n',
  });
  expect(await podbay(...serve, ours.cert, '--tls-key', other.key)).toMatchObject({
    code: 1,
    stderr: `podbay: ${other.key}: this is not the key of ${ours.cert}\n`,
  });
});
