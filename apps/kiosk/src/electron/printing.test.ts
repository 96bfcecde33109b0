import type { PrinterInfo, WebContentsPrintOptions } from 'electron';
import { expect, test } from 'vitest';
import { printPage, type Printable } from './printing';

function pageWith(printerCount: number, refusal = ''): Printable & { jobs: unknown[] } {
  const jobs: (WebContentsPrintOptions | undefined)[] = [];
  return {
    jobs,
    getPrintersAsync: async () => Array<PrinterInfo>(printerCount),
    print(options, done) {
      if (!refusal) jobs.push(options);
      done?.(!refusal, refusal);
    },
  };
}

test('a page is printed once, silently, on the paper that it names', async () => {
  const page = pageWith(1);
  expect(await printPage(page, 'letter')).toEqual({ isPrinted: true });
  expect(page.jobs).toMatchObject([{ silent: true, printBackground: true, pageSize: 'Letter' }]);
});

test.each([
  [pageWith(0), 'a4', 'This PC has no printer.'],
  [pageWith(1, 'Print job failed'), 'a4', 'The default printer refused: Print job failed.'],
  [pageWith(1), { silent: false }, 'The paper must be A4 or Letter.'],
])('a failure has its reason (%#)', async (page, paper, reason) => {
  expect(await printPage(page, paper)).toEqual({ isPrinted: false, reason });
  expect(page.jobs).toEqual([]);
});
