// Presets: missions' settings, kept by name.
import {
  BadRequestException,
  ConflictException,
  Injectable,
  NotFoundException,
  type OnModuleInit,
} from '@nestjs/common';
import {
  callsignKey,
  missionSettingsSchema,
  type MissionChoice,
  type MissionSettings,
  type Preset,
  type PresetInput,
} from '@podbay/formats';
import { Library } from '../core/library';
import { Turns } from '../core/turns';
import { Database } from '../database/database';
import type { Preset as PresetRow } from '../database/generated/client';
import { STARTING_PRESETS, USUAL_SETTINGS } from './starting-presets';

@Injectable()
export class PresetsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly turns: Turns,
    private readonly library: Library,
  ) {}

  async onModuleInit(): Promise<void> {
    if ((await this.database.preset.count()) > 0) return;
    await this.database.preset.createMany({ data: STARTING_PRESETS.map(toRow) });
  }

  async list(): Promise<Preset[]> {
    return (await this.database.preset.findMany({ orderBy: { id: 'asc' } })).map((row) =>
      this.toPreset(row),
    );
  }

  /** The settings that a group or a party has asked for. */
  async resolve({ presetId, settings: changes }: MissionChoice): Promise<MissionSettings> {
    const settings = { ...(await this.choose(presetId)).settings, ...changes };
    this.checkContent(settings);
    return settings;
  }

  add(input: PresetInput): Promise<Preset> {
    return this.turns.take(async () => {
      await this.check(input);
      return this.toPreset(await this.database.preset.create({ data: toRow(input) }));
    });
  }

  replace(id: number, input: PresetInput): Promise<Preset> {
    return this.turns.take(async () => {
      await this.choose(id);
      await this.check(input, id);
      return this.toPreset(
        await this.database.preset.update({ where: { id }, data: toRow(input) }),
      );
    });
  }

  remove(id: number): Promise<void> {
    return this.turns.take(async () => {
      await this.choose(id);
      if ((await this.database.preset.count()) === 1) {
        throw new ConflictException('Check-in needs at least one preset. Add another first.');
      }
      await this.database.preset.delete({ where: { id } });
    });
  }

  /** The preset with this id, or with none given, the venue's first. */
  private async choose(id?: number): Promise<Preset> {
    const row = await this.database.preset.findFirst({ where: { id }, orderBy: { id: 'asc' } });
    if (!row) throw new NotFoundException(`There is no preset ${id}.`);
    return this.toPreset(row);
  }

  /** While its map or its scenario is gone with a pack, the usual one stands in. */
  private toPreset({ id, name, settings: stored }: PresetRow): Preset {
    const settings = missionSettingsSchema.parse(stored);
    const map = this.library.offered('maps', settings.map) ?? USUAL_SETTINGS.map;
    const scenario =
      this.library.offered('scenarios', settings.scenario) ?? USUAL_SETTINGS.scenario;
    return { id, name, settings: { ...settings, map, scenario } };
  }

  private async check(input: PresetInput, ownId?: number): Promise<void> {
    this.checkContent(input.settings);
    const { nameKey } = toRow(input);
    const holder = await this.database.preset.findUnique({ where: { nameKey } });
    if (holder && holder.id !== ownId) {
      throw new ConflictException(
        `There is a preset called "${holder.name}". Choose another name.`,
      );
    }
  }

  private checkContent(settings: MissionSettings): void {
    for (const kind of ['map', 'scenario'] as const) {
      const names = this.library.catalog[`${kind}s`].map(({ name }) => name);
      if (!names.includes(settings[kind])) {
        throw new BadRequestException(`settings.${kind}: expected one of: ${names.join(', ')}`);
      }
    }
  }
}

function toRow({ name, settings }: PresetInput): PresetInput & { nameKey: string } {
  return { name, nameKey: callsignKey(name), settings };
}
