/** The ETL document, before any format. All text is plain: each renderer escapes it. */
export interface EtlDocument {
  readonly title: string;
  readonly subtitle: string;
  /** For the title page. */
  readonly facts: readonly { readonly label: string; readonly value: string }[];
  readonly chapters: readonly Chapter[];
}

/** Starts a page in Word, and is a page of its own in a format that has several files. */
export interface Chapter {
  readonly title: string;
  /** What links name it by, and its file's name: letters, digits and `_`. */
  readonly anchor: string;
  readonly blocks: readonly Block[];
}

export type Block =
  | { readonly kind: 'heading'; readonly level: 2 | 3; readonly text: string }
  | { readonly kind: 'paragraph'; readonly text: Text }
  | { readonly kind: 'sql'; readonly text: string }
  | TableBlock
  | DiagramBlock;

export interface TableBlock {
  readonly kind: 'table';
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
}

interface Column {
  readonly title: string;
  /** Its share of the table's width, relative to the other columns. */
  readonly weight: number;
}

/** Its paragraphs. */
export type Cell = readonly Text[];

export type Text = readonly (string | Span)[];

export interface Span {
  /** May hold line breaks, as may a plain string. */
  readonly text: string;
  /** `name` is a table, a field or a value. `quiet` is an aside of ours, not the analyst's. */
  readonly style?: 'name' | 'code' | 'strong' | 'quiet';
  /** A chapter's anchor. */
  readonly link?: string;
}

/** Laid out already, in pixels from the top left, and no larger than a page. */
export interface DiagramBlock {
  readonly kind: 'diagram';
  /** For readers who cannot see it. */
  readonly description: string;
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly DiagramBox[];
  readonly arrows: readonly DiagramArrow[];
}

export interface DiagramArrow {
  readonly from: Point;
  readonly to: Point;
  /** With these, even if there are none, it is made of straight lines in any direction. */
  readonly corners?: readonly Point[];
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface DiagramBox extends Point {
  readonly width: number;
  readonly height: number;
  readonly side: 'source' | 'target' | 'fact' | 'made';
  /** It fits the box on one line. */
  readonly label: string;
  /** In points. */
  readonly fontSize: number;
}
