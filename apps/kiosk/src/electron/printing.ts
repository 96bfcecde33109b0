// Prints a page on the default printer, with no dialog.
import type { PrintResult } from '@podbay/station/kiosk';
import type { WebContents, WebContentsPrintOptions } from 'electron';

export type Printable = Pick<WebContents, 'getPrintersAsync' | 'print'>;

const PAGE_SIZES = new Map<unknown, WebContentsPrintOptions['pageSize']>([
  ['a4', 'A4'],
  ['letter', 'Letter'],
]);

/** It never rejects. `paper` is as the page sent it. Printed means that the system took the job. */
export async function printPage(page: Printable, paper: unknown): Promise<PrintResult> {
  try {
    const pageSize = PAGE_SIZES.get(paper);
    if (!pageSize) throw new Error('The paper must be A4 or Letter.');
    if ((await page.getPrintersAsync()).length === 0) throw new Error('This PC has no printer.');
    await new Promise<void>((resolve, reject) =>
      page.print(
        { silent: true, printBackground: true, margins: { marginType: 'none' }, pageSize },
        (isPrinted, why) =>
          isPrinted ? resolve() : reject(new Error(`The default printer refused: ${why}.`)),
      ),
    );
    return { isPrinted: true };
  } catch (error) {
    return { isPrinted: false, reason: (error as Error).message };
  }
}
