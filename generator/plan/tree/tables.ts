import type { TableName } from './nodes.ts';

export function targetTable(name: string): TableName {
  return { area: 'target', name };
}

export function isInTarget({ area }: TableName): boolean {
  return area === 'target' || area === 'records';
}
