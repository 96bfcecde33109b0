// Puts score sheets on the page, out of sight, so that printing the page prints them alone.
import type { Sheets } from '@podbay/formats';
import { createApp } from 'vue';
import { chosenOf } from './chosen';
import SheetStack from './SheetStack.vue';

/** Resolves once they are fit to print, with what takes them away again. */
export function mountUnseen(sheets: Sheets): Promise<() => void> {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.className = 'unseen-sheets';
  holder.inert = true;
  return new Promise((resolve, reject) => {
    const props = { sheets, pilots: chosenOf(sheets), paper: sheets.paper };
    const app = createApp(SheetStack, { ...props, onReady: () => resolve(remove) });
    function remove(): void {
      app.unmount();
      holder.remove();
    }
    app.config.errorHandler = (cause) => {
      holder.remove();
      reject(new Error('The score sheets could not be laid out.', { cause }));
    };
    app.mount(holder);
  });
}
