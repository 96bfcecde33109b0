// What a kiosk remembers. A change is on the disk before anything acts on it.
import { InputError } from '@podbay/formats';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { layoutChoiceSchema } from '../layout';
import { isHttpOrigin } from './address';

const knownConsoleSchema = z.object({
  origin: z.string().refine(isHttpOrigin, 'expected an origin such as http://192.168.1.10:4100'),
  path: z.string().startsWith('/'),
  /** Null until it has answered once. */
  id: z.string().nullable(),
  keyHash: z.string().nullable(),
  /** It was found by mDNS, so it is looked for again there. */
  isFollowed: z.boolean(),
});

const settingsSchema = z.object({
  console: knownConsoleSchema.nullable().default(null),
  /** By the console's id, so that no console is handed another's. */
  secrets: z.array(z.object({ consoleId: z.string(), secret: z.string() })).default([]),
  layout: layoutChoiceSchema.nullable().default(null),
  ports: z.array(z.object({ key: z.string(), label: z.string() })).default([]),
});

export type KnownConsole = z.infer<typeof knownConsoleSchema>;
export type Settings = z.infer<typeof settingsSchema>;

export class SettingsFile {
  private readonly file: string;
  private settings: Settings;

  /** @throws InputError for a damaged file, which is left as it is. */
  constructor(dataDir: string) {
    this.file = join(dataDir, 'kiosk.json');
    this.settings = this.parse(existsSync(this.file) ? readFileSync(this.file, 'utf8') : '{}');
  }

  get current(): Readonly<Settings> {
    return this.settings;
  }

  /** It writes nothing if nothing is new, so a kiosk that is set up can start on a full disk. */
  change(change: Partial<Settings>): void {
    const next = { ...this.settings, ...change };
    const text = JSON.stringify(next, null, 2);
    if (text === JSON.stringify(this.settings, null, 2)) return;
    mkdirSync(dirname(this.file), { recursive: true });
    writeFileAtomic.sync(this.file, `${text}\n`, { mode: 0o600 });
    this.settings = next;
  }

  secretFor(consoleId: string): string {
    const { secrets } = this.settings;
    const kept = secrets.find((entry) => entry.consoleId === consoleId);
    if (kept) return kept.secret;
    const secret = randomBytes(24).toString('hex');
    this.change({ secrets: [...secrets, { consoleId, secret }] });
    return secret;
  }

  private parse(text: string): Settings {
    try {
      // Notepad may begin the file with a byte order mark.
      return settingsSchema.parse(JSON.parse(text.trim()));
    } catch (error) {
      // JSON's own message would quote the file, which holds secrets.
      const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
      const cause = issue ? `${issue.path.join('.')}: ${issue.message}` : 'it is not JSON';
      throw new InputError(`${cause}. Mend it, or delete it and pair this station again.`, {
        file: this.file,
      });
    }
  }
}
