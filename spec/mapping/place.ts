/** Something in a spec that can be selected, annotated or complained about. */
export type Place =
  | { readonly kind: 'source-table'; readonly table: string }
  | { readonly kind: 'source-field'; readonly table: string; readonly field: string }
  | { readonly kind: 'target-table'; readonly table: string }
  | { readonly kind: 'target-field'; readonly table: string; readonly field: string }
  | MappingPlace;

/** The places that have logic and a completion mark. `mapping` is a table mapping's id. */
export type MappingPlace =
  | { readonly kind: 'mapping'; readonly mapping: string }
  | { readonly kind: 'field'; readonly mapping: string; readonly target: string }
  | ({ readonly kind: 'arrow' } & ArrowEnds);

export interface ArrowEnds {
  readonly mapping: string;
  readonly source: string;
  readonly target: string;
}
