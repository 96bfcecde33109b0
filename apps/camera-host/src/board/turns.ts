// Fits cards of rows into a panel: as large as will show them all, or else page by page. Sizes are in ems.

export const HEAD_EMS = 2.3;
export const ROW_EMS = 1.28;
/** Inside a card, above and below its rows together. */
export const PADDING_EMS = 0.4;
export const GAP_EMS = 0.45;
/** Largest first. */
const ZOOMS = [1.6, 1.4, 1.25, 1.12, 1];
/** A row that is this many times its least width has its figure too far from its name. */
const MAX_STRETCH = 2.2;

export interface Room {
  width: number;
  height: number;
}

/** A card, or as much of one as a page holds. */
export interface Part {
  card: number;
  from: number;
  until: number;
  /** How many rows high it is. */
  lines: number;
}

export interface Arrangement {
  zoom: number;
  /** How many rows stand side by side. */
  across: number;
  pages: Part[][];
}

/** `counts` says how many rows each card has, and `rowWidth` is the least that a row can do with. */
export function arrange(counts: readonly number[], room: Room, rowWidth: number): Arrangement {
  const mostAcross = (zoom: number): number => Math.floor(room.width / zoom / rowWidth);
  const arranged = (zoom: number, across: number): Arrangement => {
    return { zoom, across, pages: pagesOf(counts, room.height / zoom, across) };
  };
  for (const zoom of ZOOMS) {
    const fewest = Math.max(1, Math.ceil(room.width / zoom / (rowWidth * MAX_STRETCH)));
    for (let across = fewest; across <= mostAcross(zoom); across++) {
      const arrangement = arranged(zoom, across);
      if (arrangement.pages.length <= 1) return arrangement;
    }
  }
  return arranged(1, Math.max(1, mostAcross(1)));
}

export function heightOf({ lines }: Part): number {
  return HEAD_EMS + PADDING_EMS + lines * ROW_EMS;
}

/** When the first is favoured, it comes back between each of the others. */
export function pageAt(turn: number, pageCount: number, isFirstFavoured = false): number {
  if (pageCount <= 1) return 0;
  if (!isFirstFavoured) return turn % pageCount;
  return turn % 2 === 0 ? 0 : 1 + (Math.floor(turn / 2) % (pageCount - 1));
}

function pagesOf(counts: readonly number[], height: number, across: number): Part[][] {
  const mostLines = Math.max(1, Math.floor((height - HEAD_EMS - PADDING_EMS) / ROW_EMS));
  const pages: Part[][] = [];
  let spare = -Infinity;
  for (const part of counts.flatMap((count, card) => partsOf(card, count, mostLines, across))) {
    if (heightOf(part) > spare) {
      pages.push([]);
      spare = height;
    }
    pages.at(-1)?.push(part);
    spare -= heightOf(part) + GAP_EMS;
  }
  return pages;
}

/** A card is split only when no page could hold it, and then evenly. */
function partsOf(card: number, count: number, mostLines: number, across: number): Part[] {
  const lines = Math.ceil(count / across);
  const length = Math.max(1, Math.ceil(lines / mostLines));
  const rowsEach = Math.ceil(lines / length) * across;
  return Array.from({ length }, (_, index) => {
    const [from, until] = [index * rowsEach, Math.min(count, (index + 1) * rowsEach)];
    return { card, from, until, lines: Math.ceil((until - from) / across) };
  });
}
