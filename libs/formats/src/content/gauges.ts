// `.gau`: a cockpit's instruments, as groups of widgets on the pages of its displays.
import type { Level } from '../egg/egg';
import { InputError } from '../input-error';
import type { NotationReader, PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import {
  readBox,
  readCondition,
  readLevels,
  readWidget,
  type Box,
  type Dots,
  type GaugeCondition,
  type Widget,
} from './gauge-widgets';
import { readSpan } from './patch-options';

/** How the copies of a group share a box. Those that do not fit are scrolled to. */
export interface Repetition {
  /** The kinds and classes of thing that it has a copy for. */
  each: Value;
  box: Box;
  flow: 'down' | 'across';
  /** The least room that a copy needs along the flow, and the most that it is given. */
  pitch: readonly [least: number, most: number];
}

export interface WidgetGroup {
  /** Names one page or several. */
  pages: Value;
  levels: readonly Level[];
  when: readonly GaugeCondition[];
  repetition: Repetition | null;
  /** From the back to the front. */
  widgets: readonly Widget[];
}

const MAX_DOTS = 64;

/** The attributes are left as names, for each vehicle to bind. @throws InputError */
export function readGauges(file: NotationReader, content: Content): WidgetGroup[] {
  const [groups, pictures] = [file.ofKind('group'), file.ofKind('raster')];
  const stray = file.pages.find((page) => !groups.includes(page) && !pictures.includes(page));
  if (stray) throw stray.fault('expected a [group NAME] or a [raster NAME] page');
  if (groups.length === 0) {
    throw new InputError('expected a [group NAME] page', { file: file.file, line: 1 });
  }
  const rasters = new Map(pictures.map((page) => [page.label, readDots(page)]));
  return groups.map((page) => readGroup(page, (line) => readWidget(line, rasters, content)));
}

function readGroup(page: PageReader, widgetOf: (line: Value) => Widget): WidgetGroup {
  // Pages of one name merge, which would put the second's widgets on the first's page.
  const [, again] = page.all('on');
  if (again) throw again.expected(`one on= in [${page.name}], and no other group of that name`);
  const repetition = readRepetition(page);
  const settings = ['on', 'from', 'upto', 'when', ...(repetition ? REPETITION_KEYS : [])];
  return {
    pages: page.get('on'),
    levels: readLevels(page),
    when: page.all('when').map(readCondition),
    repetition,
    widgets: page
      .all()
      .filter(({ key }) => !settings.includes(key.toLowerCase()))
      .map(widgetOf),
  };
}

const REPETITION_KEYS = ['each', 'box', 'flow', 'pitch'];

function readRepetition(page: PageReader): Repetition | null {
  const each = page.optional('each');
  if (!each) {
    if (REPETITION_KEYS.some((key) => page.optional(key))) throw page.fault('expected each=');
    return null;
  }
  const box = readBox(page.get('box'));
  const flow = page.optional('flow')?.choice(['down', 'across']) ?? 'down';
  const room = flow === 'down' ? box.height : box.width;
  const pitch = readSpan(page.get('pitch'), { min: 1, max: room });
  if (pitch[0] > pitch[1]) throw page.get('pitch').expected('the least before the most');
  return { each, box, flow, pitch };
}

function readDots(page: PageReader): Dots {
  const width = page.get('row').text.length;
  const rows = page.all('row');
  if (Math.max(width, rows.length) > MAX_DOTS) {
    throw page.fault(`expected at most ${MAX_DOTS} dots each way`);
  }
  return rows.map((row) => {
    if (row.text.length === width && /^[#.]+$/.test(row.text)) return row.text;
    throw row.expected(`${width} dots, each # or .`);
  });
}
