// Binds a vehicle's gauge file to its attributes, so that a wrong name fails when the content loads.
import {
  InputError,
  partOf,
  type Box,
  type GaugeCondition,
  type Level,
  type Repetition,
  type Value,
  type Widget,
  type WidgetGroup,
} from '@podbay/formats';
import { DISPLAYS, displaySizeOf, PAGES, type PageName } from '../cockpit/soft-keys';
import { attributesOf, bindAttribute, type AttributeType } from '../mech/attributes';
import type { Blueprint } from '../mech/blueprint';
import { CLASS_NAMES } from '../mech/subsystems/roster';
import { membersOf, type Member } from './members';
import { PANEL_READINGS, type DisplayState, type Reading, type Readings } from './readings';

type Test = (state: DisplayState) => boolean;

/** One copy of a widget, bound. */
export interface Gauge {
  widget: Widget;
  source: Reading | null;
  fade: Reading | null;
  isShown: Test;
  isAlarmed: Test;
}

export interface GaugeGroup {
  page: PageName;
  levels: readonly Level[];
  isShown: Test;
  repetition: Repetition | null;
  /** A group that does not repeat has one, with no name. */
  copies: readonly { name: string | null; title: string | null; gauges: readonly Gauge[] }[];
}

/** @throws InputError */
type Binder = (name: Value, types: readonly AttributeType[]) => Reading;

const PAGE_NAMES: readonly PageName[] = DISPLAYS.flatMap((display) => [...PAGES[display]]);
const BLANKS = { number: 0, boolean: false, string: '' };

/** @throws InputError */
export function bindGauges(blueprint: Blueprint): GaugeGroup[] {
  return blueprint.instruments.flatMap((group) =>
    group.pages
      .words()
      .map((word) =>
        bindGroup(group, partOf(group.pages, 'page', word).choice(PAGE_NAMES), blueprint),
      ),
  );
}

function bindGroup(group: WidgetGroup, page: PageName, blueprint: Blueprint): GaugeGroup {
  const { levels, repetition, widgets } = group;
  for (const widget of widgets) checkPlace(widget, repetition, page);
  const members = repetition ? membersOf(repetition.each, blueprint, page) : [null];
  const copies = members.map((member) => ({
    name: member?.name ?? null,
    title: member?.title ?? null,
    gauges: widgets
      .filter((widget) => isFor(widget, member))
      .map((widget) => bindWidget(widget, binderOf(blueprint, member))),
  }));
  const isShown = testOf(group.when, binderOf(blueprint, null));
  return { page, levels, isShown, repetition, copies };
}

function checkPlace(
  { line, box, ink }: Widget,
  repetition: Repetition | null,
  page: PageName,
): void {
  if (ink.startsWith('#') && page !== 'radar') {
    throw partOf(line, 'ink', ink).expected('a tone, since only the radar has colour');
  }
  // The five are all of one size.
  const { width, height } = displaySizeOf(page === 'radar' ? page : 'one');
  const origin: Pick<Box, 'x' | 'y'> = repetition?.box ?? { x: 0, y: 0 };
  const [x, y] = [origin.x + box.x, origin.y + box.y];
  if (x < 0 || y < 0 || x + box.width > width || y + box.height > height) {
    const found = partOf(line, 'box', Object.values(box).join(','));
    throw found.expected(`a box that lies on the glass, which is ${width} by ${height}`);
  }
}

function isFor({ classes }: Widget, member: Member | null): boolean {
  if (!classes) return true;
  if (!member) throw new InputError('for= needs a group that has each=', classes.place);
  const names = classes.name
    .split(',')
    .map((word) => partOf(classes, 'class', word).choice(CLASS_NAMES));
  return names.some((name) => name === member.className);
}

function bindWidget(widget: Widget, bind: Binder): Gauge {
  const { look, source: named, fade, when, alarm } = widget;
  const source = named && bind(named.attribute, named.types);
  if (named && (look.kind === 'choice' || look.kind === 'switch')) {
    if (!source?.words) throw named.attribute.expected('an attribute that is one of several words');
    if (look.kind === 'choice') for (const { word } of look.says) word.choice(source.words);
  }
  return {
    widget,
    source,
    fade: fade && bind(fade, ['number']),
    isShown: testOf(when, bind),
    isAlarmed: alarm.length > 0 ? testOf(alarm, bind) : () => false,
  };
}

function testOf(conditions: readonly GaugeCondition[], bind: Binder): Test {
  const tests = conditions.map((condition): Test => {
    const holds = bindCondition(condition, bind);
    return condition.isNegated ? (state) => !holds(state) : holds;
  });
  return (state) => tests.every((test) => test(state));
}

function bindCondition({ attribute, words, bound }: GaugeCondition, bind: Binder): Test {
  if (bound) {
    const { read } = bind(attribute, ['number']);
    return (state) => (Number(read(state)) - bound.at) * bound.side > 0;
  }
  const { read, words: known } = bind(attribute, ['number', 'boolean', 'string']);
  if (words.length === 0) return (state) => Boolean(read(state));
  if (!known) throw attribute.expected('an attribute that is one of several words');
  const wanted = words.map((word) => word.choice(known));
  return (state) => wanted.includes(String(read(state)));
}

/** A name with no dot is the member's own. */
function binderOf(blueprint: Blueprint, member: Member | null): Binder {
  return (value, types) => {
    const owner = value.text.includes('.') ? null : member;
    const derived = lookUp(owner?.readings ?? PANEL_READINGS, value.name);
    if (derived && types.includes(derived.type)) return derived;
    if (derived) throw value.expected(`an attribute that is a ${types.join(' or a ')}`);

    const inFull = owner ? partOf(value, value.key, `${owner.name}.${value.text}`) : value;
    const name = bindAttribute(blueprint, inFull, types);
    const { type = 'number', words } = attributesOf(blueprint).get(inFull.name) ?? {};
    return { type, words, read: ({ attributes }) => attributes[name] ?? BLANKS[type] };
  };
}

function lookUp(readings: Readings, name: string): Reading | undefined {
  const key = Object.keys(readings).find((known) => known.toLowerCase() === name);
  return key === undefined ? undefined : readings[key];
}
