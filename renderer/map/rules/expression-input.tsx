import { Input } from '@mantine/core';
import { lazy, type ReactNode, Suspense, useDeferredValue } from 'react';
import type { ExpressionProps } from './expression-editor.tsx';
import classes from './rules.module.css';

// CodeMirror is a quarter of the workbench's code, and the canvas must not wait for it.
const Editor = lazy(async () => ({
  default: (await import('./expression-editor.tsx')).ExpressionEditor,
}));

export function ExpressionInput(props: ExpressionProps): ReactNode {
  // Nor must a selection wait for an editor to be set up: the bare text shows for one frame.
  const isReady = useDeferredValue(true, false);
  const text = <div className={classes.text}>{props.value}</div>;
  return (
    <Input.Wrapper label={props.label} labelElement="div" size="xs">
      <div className={classes.expression}>
        <Suspense fallback={text}>{isReady ? <Editor {...props} /> : text}</Suspense>
      </div>
    </Input.Wrapper>
  );
}
