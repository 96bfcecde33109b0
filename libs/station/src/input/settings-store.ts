// A station's settings as they are in force: changed here at once, and kept on the console.
import { stationSettingsSchema, type StationSettings } from '@podbay/formats';
import { shallowRef } from 'vue';

export type Saving = { state: 'saved' | 'saving' } | { state: 'failed'; reason: string };

export class SettingsStore {
  readonly settings = shallowRef(stationSettingsSchema.parse({}));
  readonly saving = shallowRef<Saving>({ state: 'saved' });
  private ordered = '';
  /** What has been sent, and is yet to come back in the orders. */
  private awaited: string[] = [];
  private lastSave: Promise<unknown> = Promise.resolve();

  constructor(private readonly put: (settings: StationSettings) => Promise<unknown>) {}

  /** Takes the console's settings when they change, unless that is the echo of a save. */
  follow(settings: StationSettings): void {
    const text = textOf(settings);
    if (text === this.ordered) return;
    this.ordered = text;
    const echo = this.awaited.indexOf(text);
    this.awaited = echo < 0 ? [] : this.awaited.slice(echo + 1);
    if (echo >= 0) return;
    this.settings.value = settings;
    this.saving.value = { state: 'saved' };
  }

  /** The settings stay in force even if it fails, so that they can be saved again. */
  async save(settings: StationSettings): Promise<void> {
    const conclude = (saving: Saving): void => {
      if (this.settings.value === settings) this.saving.value = saving;
    };
    this.settings.value = settings;
    conclude({ state: 'saving' });
    // One at a time, so that the latest is kept. Any that is overtaken while it waits is skipped.
    const saved = this.lastSave.then(() => {
      if (this.settings.value !== settings) return;
      this.awaited.push(textOf(settings));
      return this.put(settings);
    });
    this.lastSave = saved.catch(() => undefined);
    try {
      await saved;
      conclude({ state: 'saved' });
    } catch (error) {
      conclude({ state: 'failed', reason: (error as Error).message });
      throw error;
    }
  }
}

/** The schema puts the fields in one order, whoever made them. */
function textOf(settings: StationSettings): string {
  return JSON.stringify(stationSettingsSchema.safeParse(settings).data ?? settings);
}
