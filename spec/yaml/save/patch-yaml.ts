import { Failure } from '../../failure.ts';
import { changesNothing } from './edit.ts';
import { patchLines, reprintValue } from './patch-lines.ts';
import { habitsOf } from './reprint.ts';

/**
 * The text of a file, changed so that it says `after`. `read` gives what a text says, in the same
 * form, or throws a `Failure`.
 */
export function patchYaml(earlier: string, after: object, read: (yaml: string) => object): string {
  const edit = { path: [], before: read(earlier), after };
  if (changesNothing(edit)) return earlier;

  const text = earlier.replace(/\r\n?/g, '\n');
  const lines = text.replace(/\n$/, '').split('\n');
  const habits = habitsOf(text);
  const lineEnd = earlier.includes('\r\n') ? '\r\n' : '\n';
  const textOf = (patched: readonly string[]): string => patched.join(lineEnd) + lineEnd;

  const sparing = unlessRefused(() => textOf(patchLines(lines, edit, habits)));
  const said = sparing && unlessRefused(() => read(sparing));
  if (said && changesNothing({ before: said, after })) return sparing;

  // An anchor ties lines together that are patched apart. The whole tree has each alias written out.
  const whole = textOf(reprintValue(lines, edit, { ...habits, options: {} }));
  const isSame = said && changesNothing({ before: said, after: unlessRefused(() => read(whole)) });
  return isSame ? sparing : whole;
}

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
