// The kiosk from start to end. It ties the link, the keeper and the staff's dialogs to the screen.
import { isDeepStrictEqual } from 'node:util';
import type { Autostart } from '../autostart';
import type { Monitor } from '../layout';
import { describeAddress } from './address';
import type { Trouble } from './bridge';
import type { Desktop, Ending, ShellOptions } from './desktop';
import { keepStation, type KeeperOwner } from './keeper';
import { Link, type Network } from './link';
import { shouldLook, trustIn } from './recognise';
import { Screen } from './screen';
import type { KnownConsole, SettingsFile } from './settings';
import { Staff } from './staff';

export interface Services extends Network {
  autostart: Autostart | null;
}

export class Shell {
  private readonly link: Link;
  private readonly staff: Staff;
  private readonly screen: Screen;
  private readonly ending = new AbortController();
  private keeper = { stopping: new AbortController(), done: Promise.resolve() };
  private monitors: Monitor[] = [];
  private trouble: Trouble | null = null;

  constructor(
    private readonly desktop: Desktop,
    private readonly options: ShellOptions,
    private readonly settings: SettingsFile,
    private readonly services: Services,
  ) {
    const onChange = (): void => void this.show();
    const restart = (): void => this.restart();
    this.link = new Link(settings, services, {
      onFound: onChange,
      onMoved: restart,
      onError: (error) => this.staff.fail(error),
    });
    const { autostart } = services;
    const quit = (): void => this.end('quit');
    this.staff = new Staff({ settings, link: this.link, autostart, onChange, restart, quit });
    this.screen = new Screen(desktop, {
      onRequest: (request) => this.staff.take(request),
      onStaffKey: () => this.openMenu(),
      onLost: (reason) => options.log(`The kiosk's own page was lost: ${reason}`),
      choosePort: (ports) => this.staff.choosePort(ports),
      grantedPortKeys: () => settings.current.ports.map(({ key }) => key),
    });
  }

  async run(): Promise<Ending> {
    const { signal } = this.ending;
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    this.options.signal?.addEventListener('abort', () => this.end('quit'), { signal });
    if (this.options.signal?.aborted) return 'quit';

    this.monitors = await this.desktop.monitors();
    const stopWatching = this.desktop.onMonitorsChange(() => void this.readMonitors());
    this.restart();
    await ended;

    stopWatching();
    this.staff.open(null);
    this.link.look(false);
    this.keeper.stopping.abort();
    await this.keeper.done;
    await this.screen.closePanels();
    return signal.reason as Ending;
  }

  private end(ending: Ending): void {
    this.ending.abort(ending);
  }

  /** Starts over with the console that is in the settings. */
  private restart(): void {
    const { known } = this.link;
    if (!isDeepStrictEqual(trustIn(known), this.desktop.trust)) this.end('relaunch');
    if (this.ending.signal.aborted) return;
    this.keeper.stopping.abort();
    const stopping = new AbortController();
    const ready = Promise.all([this.keeper.done, this.report(known && { kind: 'connecting' })]);
    const done = ready.then(() => known && keepStation(this.ownerOf(known), stopping.signal));
    this.keeper = { stopping, done: done.then() };
  }

  private ownerOf(known: KnownConsole): KeeperOwner {
    const { link, screen } = this;
    return {
      call: (signal) => link.call(signal),
      pageUrl: () => link.pageUrl(),
      open: (onLost) => screen.station.open(known.origin, onLost),
      close: (window) => screen.station.close(window),
      report: (trouble) => this.report(trouble),
    };
  }

  private report(trouble: Trouble | null): Promise<void> {
    const { known } = this.link;
    if (known && !isDeepStrictEqual(trouble, this.trouble))
      this.options.log(`${describeAddress(known)}: ${describeTrouble(trouble)}`);
    this.trouble = trouble;
    return this.show();
  }

  private openMenu(): void {
    const { dialog } = this.staff;
    if (dialog && dialog.page !== 'ports') this.screen.focus();
    else this.staff.open({ page: 'menu' });
  }

  private async readMonitors(): Promise<void> {
    this.monitors = await this.desktop.monitors().catch(() => this.monitors);
    await this.show();
  }

  private async show(): Promise<void> {
    if (this.ending.signal.aborted) return;
    const { link, staff, trouble, monitors } = this;
    link.look(shouldLook(link.known, staff.dialog?.page));
    await this.screen.show({
      settings: this.settings.current,
      dialog: staff.dialog,
      error: staff.error,
      found: link.found,
      startsAtLogin: this.services.autostart?.isOn() ?? null,
      trouble,
      monitors,
    });
  }
}

function describeTrouble(trouble: Trouble | null): string {
  if (!trouble) return 'The page is up.';
  switch (trouble.kind) {
    case 'connecting':
      return 'Connecting.';
    case 'stranger':
      return `A different console answers: ${JSON.stringify(trouble.name)}.`;
    case 'certificate':
      return `Its certificate is not trusted. The fingerprint is ${trouble.fingerprint}.`;
    default:
      return trouble.detail;
  }
}
