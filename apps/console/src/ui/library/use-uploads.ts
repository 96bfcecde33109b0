// Uploads spools one after another, and keeps a note of what became of each.
import { assertSize, MAX_SPOOL_BYTES, spoolName, type UploadReceipt } from '@podbay/formats';
import { ref, type Ref } from 'vue';
import type { Tone } from '../kit/tone';
import { libraryApi } from './api';

export interface Note {
  tone: Tone;
  text: string;
}

export interface Uploads {
  notes: Ref<Note[]>;
  /** The name of the file that is on its way. */
  sending: Ref<string | null>;
  upload: (files: File[]) => Promise<void>;
}

export function useUploads(): Uploads {
  const notes = ref<Note[]>([]);
  const sending = ref<string | null>(null);
  const waiting: File[] = [];

  async function upload(files: File[]): Promise<void> {
    waiting.push(...files);
    if (sending.value !== null) return;
    notes.value = [];
    for (let file = waiting.shift(); file; file = waiting.shift()) {
      sending.value = file.name;
      const note = await send(file);
      notes.value.push(note);
    }
    sending.value = null;
  }

  return { notes, sending, upload };
}

async function send(file: File): Promise<Note> {
  try {
    assertSize(file, file.name, MAX_SPOOL_BYTES);
    return noteOn(await libraryApi.upload(file), file.name);
  } catch (error) {
    const { message } = error as Error;
    return {
      tone: 'bad',
      text: message.includes(file.name) ? message : `${file.name}: ${message}`,
    };
  }
}

function noteOn({ outcome, entry }: UploadReceipt, file: string): Note {
  const name = spoolName(entry.id).toLowerCase();
  switch (outcome) {
    case 'known':
      return { tone: 'idle', text: `${file} is in the library already, as ${name}.` };
    case 'restored':
      return { tone: 'good', text: `${file} is back in the library, as ${name}.` };
    case 'added':
      return entry.isCutShort
        ? { tone: 'busy', text: `${file} is now ${name}. It is cut short, and plays to the cut.` }
        : { tone: 'good', text: `${file} is now ${name}. It plays, but counts in no ranking.` };
  }
}
