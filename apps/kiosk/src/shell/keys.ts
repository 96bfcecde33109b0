// Which keys reach a page.

/** As in a `KeyboardEvent`. */
export interface KeyPress {
  key: string;
  code: string;
  ctrlKey: boolean;
  altKey: boolean;
  shiftKey: boolean;
  metaKey: boolean;
}

/** A `muted` key reaches the page, which may have bound it, but the browser must not act on it. */
export type KeyVerdict = 'staff' | 'blocked' | 'muted' | 'page';

/** It uses nothing outside itself, so a driver may put its source in a page. */
export function judgeKey({ key, code, ctrlKey, altKey, shiftKey, metaKey }: KeyPress): KeyVerdict {
  // A pod ignores keys with Ctrl or Alt, so this one can never be bound.
  if (ctrlKey && altKey && shiftKey && code === 'KeyK') return 'staff';
  if (metaKey || /^(Browser|Launch)/.test(key)) return 'blocked';
  // Windows reports AltGr, which types characters such as @, as Ctrl with Alt.
  if (ctrlKey && altKey) return key.length === 1 ? 'page' : 'blocked';
  if (altKey) return 'blocked';
  if (ctrlKey) {
    const isForText = /^([acvxyz]|Arrow(Left|Right)|Home|End|Backspace|Delete)$/i.test(key);
    return isForText && !shiftKey ? 'page' : 'blocked';
  }
  return /^(F\d+|ContextMenu)$/.test(key) || (shiftKey && key === 'Escape') ? 'muted' : 'page';
}
