// Runs in every page of a kiosk, before the page's own scripts: no way out, and no idle cursor.
import type { KeyPress, KeyVerdict } from './keys';

/** It uses nothing outside itself, so a driver may put its source in a page, with `judgeKey`'s. */
export function guardPage(judge: (press: KeyPress) => KeyVerdict, onStaffKey: () => void): void {
  const CURSOR_REST_MS = 2000;
  const first = { capture: true, passive: false };

  addEventListener(
    'keydown',
    (event) => {
      const verdict = judge(event);
      if (verdict === 'page') return;
      event.preventDefault();
      if (verdict !== 'muted') event.stopImmediatePropagation();
      if (verdict === 'staff' && event.isTrusted && !event.repeat) onStaffKey();
    },
    first,
  );
  // A page that takes dropped files still gets them. The browser just does not open them.
  for (const type of ['contextmenu', 'auxclick', 'dragstart', 'dragover', 'drop'])
    addEventListener(type, (event) => event.preventDefault(), first);
  addEventListener('wheel', (event) => event.ctrlKey && event.preventDefault(), first);
  // A mouse's thumb buttons go back and forward.
  addEventListener('mouseup', (event) => event.button > 2 && event.preventDefault(), first);

  // An adopted sheet needs no element, and no leave from the page's content security policy.
  const noCursor = new CSSStyleSheet();
  noCursor.replaceSync('*, *::before, *::after { cursor: none !important }');
  document.adoptedStyleSheets.push(noCursor);
  let resting: ReturnType<typeof setTimeout> | undefined;
  addEventListener(
    'pointermove',
    ({ movementX, movementY, pointerType }) => {
      if (pointerType === 'touch' || document.pointerLockElement) return;
      if (movementX === 0 && movementY === 0) return;
      noCursor.disabled = true;
      clearTimeout(resting);
      resting = setTimeout(() => (noCursor.disabled = false), CURSOR_REST_MS);
    },
    true,
  );
}
