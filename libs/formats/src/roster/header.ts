// Finds a roster's header, its delimiter, and which column is which.
import { InputError } from '../input-error';
import { foldText } from './fold';
import { rowsOf } from './rows';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_LINES_ABOVE_HEADER = 100;

/** What people call each column, surest first, without case, spaces or punctuation. */
const HEADINGS = {
  callsign:
    'callsign callsigns pilotcallsign callsignname handle nickname nick alias gamertag ' +
    'screenname username displayname tag pilot player',
  name:
    'name fullname realname pilotname playername customername membername contactname names ' +
    'customer member pilot player',
  firstName: 'firstname givenname forename first',
  lastName: 'lastname surname familyname last',
  email: 'email emailaddress emailaddr mail mailaddress contactemail pilotemail emails',
  experience: 'experience experiencelevel level skill skilllevel exp',
  vehicle:
    'vehicle mech mechname vehiclename mechtype vehicletype preferredmech preferredvehicle ' +
    'favouritemech favoritemech favouritevehicle favoritevehicle usualmech chassis',
};
export type Field = keyof typeof HEADINGS;

export interface Header {
  line: number;
  delimiter: string;
  cells: string[];
  columns: Map<Field, number>;
}

/** The header is the row that names most columns, so a title or a `sep=` line is passed over. */
export function findHeader(lines: string[], file: string): Header {
  const top = lines.slice(0, MAX_LINES_ABOVE_HEADER);
  const stated = /^"?sep=([^"])/i.exec(lines[0] ?? '')?.[1];
  const [header] = [...new Set([stated ?? ',', ...DELIMITERS])]
    .flatMap((delimiter) =>
      [...rowsOf(top, delimiter)].map(({ line, cells = [] }) => ({
        line,
        delimiter,
        cells,
        columns: columnsOf(cells),
      })),
    )
    .filter(({ columns }) => columns.has('callsign'))
    .sort(
      (a, b) =>
        b.columns.size - a.columns.size || b.cells.length - a.cells.length || bySureness(a, b),
    );
  if (!header) {
    throw new InputError(
      'there is no callsign column; start with a row of headings, such as callsign,name,email',
      { file },
    );
  }
  refuseRepeats(header, file);
  return header;
}

function columnsOf(cells: string[]): Map<Field, number> {
  const keys = cells.map(keyOf);
  const columns = new Map<Field, number>();
  for (const [field, headings] of Object.entries(HEADINGS) as [Field, string][]) {
    const column = headings
      .split(' ')
      .map((heading) => keys.indexOf(heading))
      .find((index) => index >= 0 && ![...columns.values()].includes(index));
    if (column !== undefined) columns.set(field, column);
  }
  return columns;
}

/** Above a lone column headed "Callsign", "Pilot" is a title. */
function bySureness(a: Header, b: Header): number {
  const says = ({ cells }: Header): number => Number(cells.map(keyOf).includes('callsign'));
  return says(b) - says(a);
}

function refuseRepeats({ cells, columns, line }: Header, file: string): void {
  const keys = cells.map(keyOf);
  const read = [...columns.values()];
  const readKeys = read.map((column) => keys[column]);
  const repeat = keys.findIndex((key, column) => !read.includes(column) && readKeys.includes(key));
  if (repeat >= 0) {
    const reason = `two columns are headed "${cells[repeat]}"; rename or delete one`;
    throw new InputError(reason, { file, line });
  }
}

/** "E-mail (optional)" is `email`. */
function keyOf(heading: string): string {
  return foldText(heading).replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}
