import { Failure } from '../../spec/failure.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { idFieldOf } from '../../spec/target/id-field.ts';
import type { Measure, TargetField, TargetTable } from '../../spec/target/target-model.ts';
import { uniqueNames } from '../unique-names.ts';
import { element, type XmlElement } from '../xml.ts';
import { periodField } from './cube-sources.ts';
import { columnName, sqlElement, type Warehouse } from './stored-names.ts';

/** The fact as the cube reads it. Through a bridge, each row has a weight. */
interface FactRows {
  readonly alias: string;
  readonly weight?: string;
}

/** What the database works out: from a column, or from SQL. */
interface Stored {
  readonly aggregator: string;
  readonly field?: TargetField;
  readonly sql?: string;
}

/** A measure is one stored value, or one divided by another. */
interface CubeMeasure {
  readonly name: string;
  readonly description?: string;
  readonly value: Stored;
  readonly per?: Stored;
}

const FORMAT = '#,##0.##';

/** In Mondrian's order: the stored measures, and then the calculated ones. */
export function measureElements(
  fact: TargetTable,
  rows: FactRows,
  warehouse: Warehouse,
): XmlElement[] {
  const unique = uniqueNames();
  const stored: XmlElement[] = [];
  const calculated: XmlElement[] = [];
  const store = (name: string, value: Stored, further: XmlElement['attributes']): string => {
    const { aggregator, field, sql } = value;
    const column = field && columnName(field, warehouse);
    const expression = sql ? [element('MeasureExpression', {}, [sqlElement(sql)])] : [];
    stored.push(element('Measure', { name, column, aggregator, ...further }, expression));
    return `[Measures].[${name.replaceAll(']', ']]')}]`;
  };
  for (const { description, value, per, ...measure } of measuresOf(fact, rows, warehouse)) {
    const name = unique(measure.name);
    const shown = { description, formatString: FORMAT };
    if (!per) {
      store(name, value, shown);
      continue;
    }
    const total = store(unique(`${name} total`), value, { visible: false });
    const divisor = store(unique(`${name} divisor`), per, { visible: false });
    const formula = `IIf(IsEmpty(${divisor}) OR ${divisor} = 0, NULL, ${total} / ${divisor})`;
    calculated.push(
      element('CalculatedMember', { name, dimension: 'Measures', formula, ...shown }),
    );
  }
  return [...stored, ...calculated];
}

function measuresOf(fact: TargetTable, rows: FactRows, warehouse: Warehouse): CubeMeasure[] {
  const { quoted } = warehouse.printer.dialect;
  const sqlOf = (name: string): string =>
    `${quoted(rows.alias)}.${quoted(columnName({ name }, warehouse))}`;
  const weight = rows.weight && sqlOf(rows.weight);
  const count = (field?: TargetField): Stored => {
    if (!weight) return { aggregator: 'count', field, sql: field ? undefined : '1' };
    const sql = field && `case when ${sqlOf(field.name)} is null then 0 else ${weight} end`;
    return { aggregator: 'sum', sql: sql ?? weight };
  };
  const sum = (field: TargetField): Stored =>
    weight
      ? { aggregator: 'sum', sql: `${sqlOf(field.name)} * ${weight}` }
      : { aggregator: 'sum', field };
  const per = fact.factType === 'periodic' ? periodsOf(fact, warehouse) : undefined;
  const made: Record<Measure, (field: TargetField) => Pick<CubeMeasure, 'value' | 'per'>> = {
    sum: (field) => ({ value: sum(field), per }),
    count: (field) => ({ value: count(field), per }),
    'count distinct': (field) => ({ value: distinct(field) }),
    min: (field) => ({ value: { aggregator: 'min', field } }),
    max: (field) => ({ value: { aggregator: 'max', field } }),
    // SQL Server's own average of whole numbers is a whole number.
    avg: (field) => ({ value: sum(field), per: count(field) }),
  };

  const identity = weight && !per ? identityOf(fact, warehouse) : undefined;
  return [
    { name: 'count', value: count(), per },
    ...(identity ? [{ name: 'count involved', value: distinct(identity) }] : []),
    ...fact.fields.flatMap((field) => {
      const measure = field.measure ?? (field.lag && 'avg');
      const { name, description } = field;
      return measure ? [{ name, description, ...made[measure](field) }] : [];
    }),
  ];
}

function distinct(field: TargetField): Stored {
  return { aggregator: 'distinct-count', field };
}

/** A snapshot repeats its subjects in each period, so over several it gives their average. */
function periodsOf(fact: TargetTable, { model }: Warehouse): Stored {
  const field = periodField(fact, model);
  if (field) return distinct(field);
  throw new Failure(
    `${fact.name} is a periodic snapshot, but nothing says which period a row is for. Give it a "time".`,
  );
}

/** A single field that tells the fact's rows apart. */
function identityOf(fact: TargetTable, { model }: Warehouse): TargetField | undefined {
  const [only, second] = fact.grain ?? [];
  return only && !second ? findByName(fact.fields, only) : idFieldOf(fact, model);
}
