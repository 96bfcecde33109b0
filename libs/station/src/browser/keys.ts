// The keys and mouse buttons that are held in a pod's windows, and the mouse's movement.
import { shallowRef } from 'vue';
import type { MenuMove } from '../input/actions';
import { NOTHING_HELD, type Reading } from '../input/device';
import { Mouse } from '../input/mouse';

export interface KeysOwner {
  /** Whether a key is the game's, so that the page must not scroll or click by it. */
  claims(code: string): boolean;
  /** Otherwise Space is left to a button that has the focus. */
  wantsSpace(): boolean;
  onChange(): void;
  onArrow(move: MenuMove): void;
  onUse(device: 'Keyboard' | 'Mouse'): void;
}

const ARROWS: Record<string, MenuMove> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};
const FORM_CONTROLS = 'input, select, textarea, [contenteditable]';

export class Keys {
  readonly mouse = new Mouse();
  /** The mouse flies only once a click has given it to the page. */
  readonly hasMouse = shallowRef(false);
  private readonly held = new Set<string>();

  constructor(private readonly owner: KeysOwner) {
    this.listenTo(window);
    addEventListener('mousedown', ({ button }) => {
      if (this.hasMouse.value) this.press(`Mouse${button}`);
    });
    addEventListener('mouseup', (event) => {
      // A thumb button would take the browser back a page.
      if (this.hasMouse.value) event.preventDefault();
      this.release(`Mouse${event.button}`);
    });
    addEventListener('mousemove', ({ movementX, movementY }) => {
      owner.onUse('Mouse');
      if (this.hasMouse.value) this.mouse.move(movementX, movementY);
    });
    document.addEventListener('pointerlockchange', () => {
      this.hasMouse.value = document.pointerLockElement !== null;
    });
  }

  get reading(): Reading {
    return { ...NOTHING_HELD, keys: [...this.held] };
  }

  listenTo(source: Window): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    source.addEventListener('keydown', (event) => this.takeKeyDown(event), { signal });
    source.addEventListener('keyup', (event) => this.takeKeyUp(event), { signal });
    source.addEventListener('blur', () => this.releaseAll(), { signal });
    return () => {
      listening.abort();
      this.releaseAll();
    };
  }

  releaseAll(): void {
    this.held.clear();
    this.owner.onChange();
  }

  private takeKeyDown(event: KeyboardEvent): void {
    const { code, repeat, ctrlKey, metaKey, altKey } = event;
    this.owner.onUse('Keyboard');
    if (ctrlKey || metaKey || altKey || this.isForThePage(event)) return;
    if (this.owner.claims(code)) event.preventDefault();
    const move = ARROWS[code];
    if (move && !repeat) this.owner.onArrow(move);
    this.press(code);
  }

  private takeKeyUp(event: KeyboardEvent): void {
    // Some browsers click a focused button as Space comes up.
    if (this.held.has(event.code) && this.owner.claims(event.code)) event.preventDefault();
    this.release(event.code);
  }

  private isForThePage({ target, code }: KeyboardEvent): boolean {
    // Not `instanceof`, which fails for the elements of another window.
    const isIn = (selector: string): boolean =>
      Boolean((target as Partial<Element>).closest?.(selector));
    return isIn(FORM_CONTROLS) || (code === 'Space' && isIn('button') && !this.owner.wantsSpace());
  }

  private press(code: string): void {
    if (this.held.has(code)) return;
    this.held.add(code);
    this.owner.onChange();
  }

  private release(code: string): void {
    if (this.held.delete(code)) this.owner.onChange();
  }
}
