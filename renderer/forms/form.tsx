import { type ComponentType, Fragment, type ReactNode } from 'react';
import classes from './forms.module.css';
import type { Scope } from './scope.ts';

// A form is a list of parts, each of which edits one property of an item through one input.

export interface Words {
  readonly label: string;
  readonly description?: string;
  readonly placeholder?: string;
}

export interface Editing<Value> {
  readonly value: Value;
  readonly scope: Scope;
  /** `typing` names the input that is being typed into, so that a stretch of it is undone as one. */
  readonly onChange: (value: Value, typing?: string) => void;
}

/** As `typing`, for an input that is one box of text. */
export const TYPING = 'text';

export type InputProps<Value> = Editing<Value> & Words;
export type Input<Value> = ComponentType<InputProps<Value>>;

export type Part<Item> = (props: Editing<Item>) => ReactNode;

export function part<Item, Key extends keyof Item & string>(
  key: Key,
  Control: Input<Item[Key]>,
  words: Words,
): Part<Item> {
  return ({ value: item, scope, onChange }) => (
    <Control
      {...words}
      value={item[key]}
      scope={scope}
      onChange={(value, typing) =>
        onChange({ ...item, [key]: value }, typing && `${key} ${typing}`)
      }
    />
  );
}

export function Form<Item>({
  parts,
  ...editing
}: Editing<Item> & { readonly parts: readonly Part<Item>[] }): ReactNode {
  return parts.map((draw, at) => <Fragment key={at}>{draw(editing)}</Fragment>);
}

/** Two short parts on one line. */
export function sideBySide<Item>(...parts: readonly [Part<Item>, Part<Item>]): Part<Item> {
  return (editing) => (
    <div className={classes.pair}>
      <Form parts={parts} {...editing} />
    </div>
  );
}

/** The same input for a property that is left out while it is empty. */
export function optional(Control: Input<string>): Input<string | undefined> {
  return ({ value = '', onChange, ...rest }) => (
    <Control
      {...rest}
      value={value}
      onChange={(text, typing) => onChange(text || undefined, typing)}
    />
  );
}
