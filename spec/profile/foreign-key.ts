/** As the source declares it. */
export interface ForeignKey {
  readonly columns: readonly string[];
  readonly table: string;
  readonly referenced: readonly string[];
}

/** The field that leads from the items of a nested list to the row that holds them. */
export const NESTED_IN = '_parent_id';
