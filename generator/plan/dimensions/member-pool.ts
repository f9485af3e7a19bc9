import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { ID, idsTable, KEY, stageTable } from '../staged-rows.ts';
import { highestId, keyMapOf } from '../tables/key-map.ts';
import type { Query, Select, Statement, TableName } from '../tree/nodes.ts';
import { selectFrom, unordered } from '../tree/queries.ts';
import { call, column, equal, isNotNull, passOn, rowNumber } from '../tree/scalars.ts';
import { sameMember } from './member-tables.ts';

/** The column of a proposed member that holds a field's value. */
export function proposedColumn({ name }: TargetField): string {
  return `_value ${name}`;
}

/**
 * The members that references add to a table. A key gets its id before the rows that hold it are
 * staged, so that they can look it up like any other. It becomes a member only if one of them loads.
 */
export class MemberPool {
  readonly target: TargetTable;
  /** The fields whose values follow from a key. */
  readonly fields: readonly TargetField[];
  readonly #numbered: TableName;
  #proposed?: TableName;
  #made?: TableName;
  #isSettled = true;

  /** `numbered` has `KEY` and `ID` of all that the table holds by itself. */
  constructor(target: TargetTable, fields: readonly TargetField[], numbered: TableName) {
    this.target = target;
    this.fields = fields;
    this.#numbered = numbered;
  }

  /** `KEY`, `ID` and the proposed columns of the members that have been added so far. */
  get made(): TableName | undefined {
    return this.#made;
  }

  /**
   * `wanted` has `KEY`, which may repeat or be null, and a proposed column for each of `fields`. The
   * table has `KEY` and `ID` for those that `idsTable` lacks. `owner` and `role` must be new together.
   */
  propose(
    owner: string,
    role: string,
    wanted: Query,
  ): { statements: Statement[]; table: TableName } {
    const names = [KEY, ...this.fields.map(proposedColumn)];
    const earlier = this.#proposed ? [this.#proposed] : [];
    const lacking = stageTable(owner, `${role} lacking`);
    const table = stageTable(owner, `${role} proposed`);
    const find: Select = {
      kind: 'select',
      distinct: true,
      columns: passOn(names, '_wanted'),
      from: { query: wanted, as: '_wanted' },
      joins: [idsTable(this.target.name), ...earlier].map((known, at) => ({
        kind: 'anti',
        input: { table: known, as: `_known_${at}` },
        on: sameMember(`_known_${at}`, '_wanted'),
      })),
      where: isNotNull(column(KEY, '_wanted')),
    };
    const taken = [this.#numbered, ...earlier].map((each) => selectFrom(each, [KEY, ID]));
    const highest = highestId(keyMapOf(this.target.name), ...taken);
    const next = call('plus', highest, rowNumber([call('by bytes', column(KEY))]));
    const added: Select = {
      kind: 'select',
      from: { table: lacking },
      columns: [...passOn(names), { name: ID, value: next }],
    };
    const query: Query = {
      kind: 'union',
      parts: [added, ...earlier.map((each) => selectFrom(each, [...names, ID]))],
    };
    this.#proposed = table;
    this.#isSettled = false;
    const comment = `The keys that ${this.target.name} lacks get ids, in the byte order of their text.`;
    return {
      table,
      statements: [
        { kind: 'store', table: lacking, query: find, comment },
        { kind: 'store', table, query },
      ],
    };
  }

  /** Adds the proposed members whose ids are in these columns of the rows that `owner` loads. */
  adopt(owner: string, rows: Select, names: readonly string[]): Statement[] {
    const proposed = this.#proposed;
    if (!proposed || this.#isSettled) return [];
    const [first, ...others] = names.map(
      (name): Select => ({
        kind: 'select',
        distinct: true,
        columns: [{ name: ID, value: column(name, '_rows') }],
        from: { query: unordered(rows), as: '_rows' },
        joins: [
          {
            kind: 'semi',
            input: { table: proposed, as: '_proposed' },
            on: equal(column(ID, '_proposed'), column(name, '_rows')),
          },
        ],
      }),
    );
    if (!first) return [];
    if (this.#made) {
      others.push(selectFrom(this.#made, [ID]));
    }
    const used = stageTable(owner, `ids of ${this.target.name}`);
    this.#made = stageTable(owner, `additions to ${this.target.name}`);
    this.#isSettled = true;
    const query: Select = {
      kind: 'select',
      columns: passOn([KEY, ID, ...this.fields.map(proposedColumn)], '_proposed'),
      from: { table: proposed, as: '_proposed' },
      joins: [
        {
          kind: 'semi',
          input: { table: used, as: '_used' },
          on: equal(column(ID, '_used'), column(ID, '_proposed')),
        },
      ],
    };
    const comment = `${this.target.name} gets only the new members that a loaded row references.`;
    return [
      { kind: 'store', table: used, query: { kind: 'union', parts: [first, ...others] }, comment },
      { kind: 'store', table: this.#made, query },
    ];
  }
}
