import { Input } from '@mantine/core';
import { lazy, type ReactNode, Suspense } from 'react';
import { Later } from '../details/later.tsx';
import type { ExpressionProps } from './expression-editor.tsx';
import classes from './rules.module.css';

// CodeMirror is a quarter of the workbench's code, and the canvas must not wait for it.
const Editor = lazy(async () => ({
  default: (await import('./expression-editor.tsx')).ExpressionEditor,
}));

export function ExpressionInput(props: ExpressionProps): ReactNode {
  const text = <div className={classes.text}>{props.value}</div>;
  return (
    <Input.Wrapper label={props.label} labelElement="div" size="xs">
      <div className={classes.expression}>
        <Suspense fallback={text}>
          <Later meanwhile={text}>
            <Editor {...props} />
          </Later>
        </Suspense>
      </div>
    </Input.Wrapper>
  );
}
