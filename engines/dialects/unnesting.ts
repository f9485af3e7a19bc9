/** Rows that hold a JSON array, or a JSON object, or null, in one column. All of it is SQL. */
interface Nested {
  /** What they are selected from, and the name that they have there. */
  readonly rows: string;
  readonly name: string;
  readonly json: string;
  readonly isObject: boolean;
}

/** A row for each item or entry. A row that has none stays one row, with a null `place`. */
interface Unnested {
  readonly from: string;
  /** An item's position from 1, or an entry's key. */
  readonly place: string;
  /** A JSON array of the value alone, since some databases take no bare text or number as JSON. */
  readonly item: string;
}

export type Unnesting = (nested: Nested) => Unnested;

/** Matches JSON's spaces, and as group 1 its strings, within which spaces count. */
export const STRING_OR_SPACE = String.raw`("(?:[^"\\]|\\.)*")|[ \t\r\n]+`;
