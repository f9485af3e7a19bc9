import { Input } from '@mantine/core';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Later } from '../../widgets/later.tsx';
import classes from './expression.module.css';
import type { ExpressionProps } from './expression-editor.tsx';

// CodeMirror is a quarter of the workbench's code, and the canvas must not wait for it.
// If the host has stopped it cannot be fetched, and that must not take unsaved work off the screen.
const Editor = lazy(async () => ({ default: await fetchEditor() }));

export function fetchEditor(): Promise<ComponentType<ExpressionProps>> {
  return import('./expression-editor.tsx').then(
    ({ ExpressionEditor }) => ExpressionEditor,
    () => PlainEditor,
  );
}

function PlainEditor({ label, placeholder, value, onChange }: ExpressionProps): ReactNode {
  return (
    <Input
      variant="unstyled"
      aria-label={label}
      classNames={{ input: classes.text }}
      placeholder={placeholder}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

interface ExpressionInputProps extends ExpressionProps {
  readonly description?: string;
  /** For a row of a list, where the place says what it is. */
  readonly hidesLabel?: boolean;
}

export function ExpressionInput({
  description,
  hidesLabel,
  ...props
}: ExpressionInputProps): ReactNode {
  const text = <div className={classes.text}>{props.value}</div>;
  return (
    <Input.Wrapper
      label={!hidesLabel && props.label}
      description={description}
      labelElement="div"
      size="xs"
    >
      <div className={classes.expression} data-sql={props.sqlTables ? '' : undefined}>
        <Suspense fallback={text}>
          <Later meanwhile={text}>
            <Editor {...props} />
          </Later>
        </Suspense>
      </div>
    </Input.Wrapper>
  );
}
