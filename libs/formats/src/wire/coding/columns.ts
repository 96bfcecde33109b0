// Where each field lies in a packet's row. A column also names what is learnt of that field, so two
// columns over one field keep two of its cases apart.
import type { Row } from '../layouts';
import { specOf, type Packet, type PacketKind } from '../packets';

export interface Column {
  id: number;
  at: number;
  stepsPerUnit: number;
}

export type FieldName<Kind extends PacketKind> = Exclude<keyof Packet<Kind>, 'kind'> & string;

/** Every packet starts with its tick, and then its seat if it has one. */
export const TICK_AT = 0;
export const SEAT_AT = 1;

let columnCount = 0;

export function newColumn(at: number, stepsPerUnit = 1): Column {
  return { id: columnCount++, at, stepsPerUnit };
}

export function columnsOf<Kind extends PacketKind, Name extends FieldName<Kind>>(
  kind: Kind,
  ...names: Name[]
): Record<Name, Column> {
  const { shape } = specOf(kind).fields;
  const columns = names.map((name) => [
    name,
    newColumn(Object.keys(shape).indexOf(name), shape[name]?.stepsPerUnit),
  ]);
  return Object.fromEntries(columns) as Record<Name, Column>;
}

/** Every field but the tick, the seat, a list and those given. So none can be left out. */
export function otherColumns(kind: PacketKind, ...taken: Record<string, Column>[]): Column[] {
  const places = taken.flatMap((columns) => Object.values(columns).map(({ at }) => at));
  return Object.entries(specOf(kind).fields.shape).flatMap(([name, field], at) =>
    name === 'tick' || name === 'seat' || field.item || places.includes(at) ? [] : [newColumn(at)],
  );
}

export interface ListColumns {
  length: Column;
  /** The fields of its first item, and the same for the items after that. */
  first: Column[];
  later: Column[];
}

export function hasList(kind: PacketKind): boolean {
  return Object.values(specOf(kind).fields.shape).some(({ item }) => item);
}

export function listOf(kind: PacketKind): ListColumns {
  const fields = Object.values(specOf(kind).fields.shape);
  const item = fields.at(-1)?.item;
  if (!item) throw new RangeError(`A ${kind} packet does not end with a list`);
  const columns = (): Column[] =>
    Object.values(item.shape ?? { item }).map(({ stepsPerUnit }, at) =>
      newColumn(fields.length + at, stepsPerUnit),
    );
  return { length: newColumn(fields.length - 1), first: columns(), later: columns() };
}

export function stepsIn(row: Row, { at }: Column): number {
  return at < row.length ? (row[at] ?? 0) : 0;
}

/** In the field's own unit. */
export function valueIn(row: Row, column: Column): number {
  return stepsIn(row, column) / column.stepsPerUnit;
}
