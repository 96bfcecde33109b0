// Prints a page on the default printer, with no dialog.
import type { KioskBridge, PrintResult } from '@podbay/station/kiosk';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Session } from './devtools';

export type Paper = Parameters<KioskBridge['print']>[0];

const MEDIA: Record<Paper, string> = { a4: 'A4', letter: 'Letter' };
const SPOOLING_MS = 20_000;

export async function printPage(page: Session, paper: Paper): Promise<PrintResult> {
  try {
    // Windows has no command that prints a PDF. There `--kiosk-printing` does it, and says nothing.
    if (process.platform === 'win32')
      await page.send('Runtime.evaluate', { expression: 'print()' });
    else await spool(await pdfOf(page), paper);
    return { isPrinted: true };
  } catch (error) {
    const { code, stderr, message } = error as NodeJS.ErrnoException & { stderr?: string };
    const reason = code === 'ENOENT' ? 'CUPS is not installed' : stderr?.trim() || message;
    return { isPrinted: false, reason };
  }
}

async function pdfOf(page: Session): Promise<Buffer> {
  const { data } = await page.send('Page.printToPDF', {
    printBackground: true,
    preferCSSPageSize: true,
    marginTop: 0,
    marginRight: 0,
    marginBottom: 0,
    marginLeft: 0,
  });
  return Buffer.from(data, 'base64');
}

async function spool(pdf: Buffer, paper: Paper): Promise<void> {
  const options = ['-t', 'Podbay score sheets', '-o', `media=${MEDIA[paper]}`];
  const spooling = promisify(execFile)('lp', options, { timeout: SPOOLING_MS });
  // With no printer, `lp` ends without reading. Its own words say more than the broken pipe.
  spooling.child.stdin?.on('error', () => undefined).end(pdf);
  await spooling;
}
