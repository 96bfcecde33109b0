// Readies a page to print score sheets. Their code is fetched only by a page that does.
import type { Sheets } from '@podbay/formats';

/** Resolves once printing the page would print them, with what takes them away again. */
export async function layOutSheets(sheets: Sheets): Promise<() => void> {
  const { mountUnseen } = await import('../sheets/unseen');
  return mountUnseen(sheets);
}
