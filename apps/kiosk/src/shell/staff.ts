// The staff's dialogs: which is open, and what each request from one does.
import { InputError } from '@podbay/formats';
import type { Autostart } from '../autostart';
import { shellRequestSchema, type ShellRequest } from './bridge';
import type { SerialPort } from './desktop';
import type { Link } from './link';
import { messageOf } from './message-of';
import type { SettingsFile } from './settings';
import type { Dialog } from './views';

/** A menu that was left open would offer Quit to the next customer. */
const IDLE_MS = 3 * 60_000;

export interface StaffOwner {
  readonly settings: SettingsFile;
  readonly link: Link;
  readonly autostart: Autostart | null;
  onChange(): void;
  restart(): void;
  quit(): void;
}

export class Staff {
  dialog: Dialog | null = null;
  error: string | null = null;
  private idle: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly owner: StaffOwner) {}

  open(dialog: Dialog | null): void {
    // A page that asked for a port must not wait for ever. A promise ignores a second answer.
    if (this.dialog?.page === 'ports') this.dialog.answer(null);
    [this.dialog, this.error] = [dialog, null];
    clearTimeout(this.idle);
    if (dialog) this.idle = setTimeout(() => this.open(null), IDLE_MS);
    this.owner.onChange();
  }

  choosePort(ports: SerialPort[]): Promise<SerialPort | null> {
    return new Promise((answer) => this.open({ page: 'ports', ports, answer }));
  }

  take(message: unknown): void {
    const { data: request } = shellRequestSchema.safeParse(message);
    if (!request || !this.allows(request)) return;
    try {
      this.open(this.serve(request));
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    // The overlay has no room for an error.
    if (this.dialog?.page === 'identify') this.open({ page: 'menu' });
    this.error = messageOf(error);
    this.owner.onChange();
  }

  /** A customer can reach the waiting page and the choice of a port, so those lead to nothing else. */
  private allows({ type }: ShellRequest): boolean {
    if (this.dialog?.page === 'ports') return type === 'choosePort' || type === 'back';
    return this.dialog !== null || this.owner.link.known === null;
  }

  /** Returns the dialog to show next. */
  private serve(request: ShellRequest): Dialog | null {
    const { settings, link, autostart, restart, quit } = this.owner;
    const { dialog } = this;
    switch (request.type) {
      case 'open':
        return request.page === 'console'
          ? { page: 'console' }
          : { page: 'identify', draft: settings.current.layout };
      case 'back':
        return dialog?.page === 'console' || dialog?.page === 'identify' ? { page: 'menu' } : null;
      case 'connect':
        link.choose(request.url);
        restart();
        return null;
      case 'trust':
        link.trust(request.fingerprint);
        restart();
        return null;
      case 'draftLayout':
        return dialog?.page === 'identify' ? { ...dialog, draft: request.layout } : dialog;
      case 'saveLayout':
        settings.change({ layout: request.layout });
        return { page: 'menu' };
      case 'startAtLogin':
        if (!autostart) throw new InputError('This system cannot start the kiosk at login.');
        autostart.set(request.isOn);
        return dialog;
      case 'choosePort':
        if (dialog?.page !== 'ports') return dialog;
        dialog.answer(this.grant(dialog.ports.find(({ key }) => key === request.key)));
        return null;
      case 'forgetPorts':
        settings.change({ ports: [] });
        // A port that is open stays open until its page has gone.
        restart();
        return dialog;
      case 'newStation':
        link.unpair();
        restart();
        return null;
      case 'reload':
        restart();
        return null;
      case 'quit':
        quit();
        return null;
    }
  }

  private grant(port: SerialPort | undefined): SerialPort | null {
    if (!port) return null;
    const others = this.owner.settings.current.ports.filter(({ key }) => key !== port.key);
    this.owner.settings.change({ ports: [...others, { key: port.key, label: port.label }] });
    return port;
  }
}
