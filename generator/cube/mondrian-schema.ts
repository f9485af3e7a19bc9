import { Failure } from '../../spec/failure.ts';
import type { TargetTable } from '../../spec/target/target-model.ts';
import { uniqueNames } from '../unique-names.ts';
import { element, type XmlElement, xmlFile } from '../xml.ts';
import { cubeElement } from './cube-element.ts';
import { type CubeSource, cubeSourcesOf, dimensionHops } from './cube-sources.ts';
import { sharedDimension } from './shared-dimension.ts';
import { plainName, type Warehouse } from './stored-names.ts';

/** A schema for Mondrian 3, with a cube for each fact and for each bridge that it reaches. */
export function mondrianSchema(warehouse: Warehouse): string {
  const { model } = warehouse;
  const sources = cubeSourcesOf(model);
  if (sources.length === 0) {
    throw new Failure(
      `${model.name} has no fact table to make a cube from. Mark one with "kind: fact" in the target model.`,
    );
  }
  const used = sources.flatMap(({ fact, bridge }) => [
    ...dimensionHops(fact, model).map(({ table }) => table),
    ...(bridge ? [bridge.member.table] : []),
  ]);

  const dimensionName = uniqueNames(['Measures']);
  const shared = new Map<TargetTable, string>();
  const dimensions: XmlElement[] = [];
  for (const table of new Set(used)) {
    const name = dimensionName(plainName(table.name));
    const dimension = sharedDimension(table, name, warehouse);
    if (!dimension) continue;
    shared.set(table, name);
    dimensions.push(dimension);
  }

  const cubeName = uniqueNames();
  const cubes = sources.map((source) =>
    cubeElement(source, cubeName(nameOf(source)), shared, warehouse),
  );
  return xmlFile(element('Schema', { name: model.name }, [...dimensions, ...cubes]));
}

function nameOf({ fact, bridge }: CubeSource): string {
  const name = plainName(fact.name);
  return bridge ? `${name} by ${plainName(bridge.member.field.name)}` : name;
}
