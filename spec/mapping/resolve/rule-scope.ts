import { didYouMean } from '../../names/did-you-mean.ts';
import type { TargetModel } from '../../target/target-model.ts';
import type { Names } from './typed-expression.ts';

export interface Scope extends Names {
  readonly model: TargetModel;
}

export function noSuchTable(model: TargetModel, name: string): string {
  const remedy = didYouMean(name, model.tables) || ' Choose another.';
  return `${model.name} has no table "${name}".${remedy}`;
}
