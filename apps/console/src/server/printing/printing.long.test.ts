import type { HealthReport, PrintJob, Sheets } from '@podbay/formats';
import { expect, it } from 'vitest';
import { Database } from '../database/database';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { PrintJobsService } from './jobs.service';

async function open() {
  const venue = await TestConsole.open();
  const printer = await TestScreen.paired(venue, { defaultRole: 'review', isPrinter: true });
  const cockpit = await TestScreen.paired(venue);
  async function fly(hosts = [pod(cockpit, 'Maverick'), bot('Ace')], seconds = 0.5) {
    const id = await venue.launch({ hosts });
    if (seconds > 0) await venue.fly(id, seconds);
    await venue.must(`POST missions/${id}/stop`);
    await venue.reaches(id, 'finished');
    return id;
  }
  const alarms = async () =>
    (await venue.must<HealthReport>('GET health/report')).alarms
      .filter(({ key }) => key.startsWith('printing'))
      .map(({ message }) => message);
  const isAlarmed = (words: RegExp) =>
    eventually(async () => expect(await alarms()).toEqual([expect.stringMatching(words)]));
  const printedAt = async (id: number) => (await venue.must(`GET missions/${id}`)).printedAt;
  return { venue, printer, cockpit, fly, alarms, isAlarmed, printedAt };
}

it('gives its printer each mission once, across restarts, and tells of what fails', async () => {
  const { venue, printer, cockpit, fly, alarms, isAlarmed, printedAt } = await open();
  const id = await fly();
  await printer.isOrdered({ printJobId: 1 });
  expect((await cockpit.call('GET print-jobs/1/sheets')).status).toBe(409);
  expect((await printer.call<Sheets>('GET print-jobs/1/sheets')).body).toMatchObject({
    missionId: id,
    replayWarning: null,
  });
  const claims = await Promise.all([1, 2].map(() => printer.call('POST print-jobs/1/claim')));
  expect(claims.map(({ status }) => status).sort()).toEqual([204, 409]);
  await venue.refuses(409, `POST missions/${id}/sheets/print`);

  await venue.stop();
  await venue.start();
  await venue.app.get(PrintJobsService).queueIfDue(id);
  expect((await printer.call('POST print-jobs/1/claim')).status).toBe(409);
  await printer.call('PUT print-jobs/1/outcome', { fault: 'It has no printer.' });
  await isAlarmed(/mission 1 did not print\. Debrief says: It has no printer\. Print/);
  expect(await printedAt(id)).toBeNull();
  await venue.app.get(PrintJobsService).queueIfDue(id);

  // Sent again, it is claimed and then not heard of, until after the console has given up.
  const sent = await eventually(() => venue.must<PrintJob>(`POST missions/${id}/sheets/send`));
  expect([sent, await alarms()]).toEqual([{ id: 2, stationName: 'Debrief' }, []]);
  await printer.call('POST print-jobs/2/claim');
  await venue.app.get(Database).printJob.updateMany({ data: { since: new Date(0) } });
  await venue.must(`PATCH stations/${printer.id}`, { name: 'Front' });
  await isAlarmed(/Front began to print/);
  await printer.call('PUT print-jobs/2/outcome', { fault: null });
  expect(await alarms()).toEqual([]);
  expect(await printedAt(id)).not.toBeNull();
});

it('waits for a printer that is offline, until the desk prints in its place', async () => {
  const { venue, printer, cockpit, fly, alarms, isAlarmed } = await open();
  printer.socket.close();
  await venue.stop();
  await venue.start({ countdownSeconds: 0.5 });
  await fly([bot('Ace'), bot('Bee')]);
  await fly([pod(cockpit, 'False start')], 0);
  const id = await fly();
  await isAlarmed(/mission 3 are waiting to print\. Debrief is offline/);
  expect(await venue.refuses(409, `POST missions/${id}/sheets/send`)).toContain('is offline');

  printer.socket.connect();
  await printer.isOrdered({ printJobId: 1 });
  await venue.must(`POST missions/${id}/sheets/print`);
  expect(await alarms()).toEqual([]);
  expect((await printer.call('POST print-jobs/1/claim')).status).toBe(409);

  await venue.must(`PATCH stations/${printer.id}`, { isPrinter: false });
  expect(await venue.refuses(409, 'POST missions/1/sheets/send')).toContain('No station');
});

it('tells of a mission that ends while the only printer is out of service', async () => {
  const { venue, printer, fly, isAlarmed } = await open();
  await venue.must(`PUT stations/${printer.id}/out-of-service`, { reason: 'Jam' });
  await fly();
  await isAlarmed(/mission 1 did not print\. Debrief is out of service/);
});
