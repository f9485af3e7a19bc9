import type * as z from 'zod';
import { didYouMean } from '../names/did-you-mean.ts';

export type Path = readonly PropertyKey[];

/** Something wrong in a YAML file, at a path of keys and list positions. */
export interface FileIssue {
  readonly path: Path;
  readonly message: string;
}

export type Complain = (path: Path, message: string) => void;

/** What to say of one kind of YAML file. */
export interface FileKind {
  /** For a file that is something else. */
  readonly notOne: string;
  readonly otherVersion: string;
  /** Those that a misspelt key may have meant. */
  readonly commonKeys: readonly string[];
}

const SHAPES: Readonly<Record<string, string>> = {
  string: 'text',
  number: 'text',
  boolean: 'true or false',
  array: 'a list, each item starting with "- "',
  object: 'a set of "key: value" lines',
  record: 'a set of "key: value" lines',
};

/** Puts the schema's complaints into words that say what to write instead. */
export function explainIssues(
  issues: readonly z.core.$ZodIssue[],
  kind: FileKind,
  base: Path = [],
): FileIssue[] {
  return issues.flatMap((issue) => {
    const path = [...base, ...issue.path];
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => ({ path: [...path, key], message: unknownKey(key, kind) }));
    }
    if (issue.code === 'invalid_union') {
      const meant = issue.errors.find((branch) => !branch.every(isWrongShape));
      if (meant) return explainIssues(meant, kind, path);
    }
    return [{ path, message: explain(issue, path, kind) }];
  });
}

function explain(issue: z.core.$ZodIssue, path: Path, kind: FileKind): string {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined) return kind.notOne;
  if (path.length === 1 && key === 'version') return kind.otherVersion;
  if (issue.input === undefined) return `"${key}" is missing. Add it.`;
  const subject = typeof path.at(-1) === 'number' ? `An item of "${key}"` : `"${key}"`;
  if (issue.input === null) return `${subject} has no value. Give it one, or remove the line.`;
  if (issue.code === 'invalid_value') return `${subject} must be ${issue.values.join(' or ')}.`;
  const shapes = new Set(expectedTypes(issue).map((type) => SHAPES[type] ?? type));
  if (shapes.has('text')) shapes.delete('true or false');
  return `${subject} must be ${[...shapes].join(', or ')}.`;
}

function isWrongShape(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === 'invalid_union') return issue.errors.flat().every(isWrongShape);
  return issue.code === 'invalid_type';
}

function expectedTypes(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'invalid_union') return issue.errors.flat().flatMap(expectedTypes);
  return issue.code === 'invalid_type' ? [issue.expected] : [];
}

function unknownKey(key: string, { commonKeys }: FileKind): string {
  const others = commonKeys.filter((other) => other !== key);
  // `decimal(5,2)` is cut at its comma too.
  const remedy = /[ )]/.test(key)
    ? ' Inside { }, put quotes around text that holds a comma.'
    : didYouMean(key, others) || ' Check its indentation, or remove it.';
  return `"${key}" is not a key that belongs here.${remedy}`;
}
