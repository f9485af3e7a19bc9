import { autocompletion, type Completion, completeFromList } from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { StandardSQL } from '@codemirror/lang-sql';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import CodeMirror from '@uiw/react-codemirror';
import { type ReactNode, useCallback, useLayoutEffect, useMemo, useRef } from 'react';
import { FUNCTIONS } from '../../../spec/expression/functions.ts';
import { spellField } from '../../../spec/mapping/edits/rename-field.ts';
import type { SourceTable } from '../../../spec/mapping/spec.ts';
import { styleNonce } from '../../api/style-nonce.ts';

export interface ExpressionProps {
  readonly label: string;
  readonly placeholder: string;
  /** The table whose fields are offered. */
  readonly table?: SourceTable;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

// There is no history here: the project's undo covers this text too.
const SET_UP = [
  EditorView.cspNonce.of(styleNonce()),
  EditorView.lineWrapping,
  keymap.of(standardKeymap),
  StandardSQL.language,
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.null, tags.bool], color: 'var(--accent)' },
      { tag: tags.string, color: 'var(--success)' },
      { tag: tags.number, color: 'var(--warning)' },
    ]),
  ),
];

function completionsFor(table: SourceTable | undefined): Completion[] {
  const fields = (table?.fields ?? []).map(({ name, type }) => ({
    label: name,
    apply: spellField(name),
    detail: type.toLowerCase(),
    boost: 1,
  }));
  const functions = Object.entries(FUNCTIONS).map(([name, { usage }]) => ({
    label: name,
    apply: `${name}(`,
    detail: usage.slice(name.length),
  }));
  return [...fields, ...functions];
}

export function ExpressionEditor({ label, table, onChange, ...text }: ExpressionProps): ReactNode {
  const extensions = useMemo(
    () => [
      ...SET_UP,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      autocompletion({ icons: false, override: [completeFromList(completionsFor(table))] }),
    ],
    [label, table],
  );
  // A new callback would set the editor up again at each key.
  const latest = useRef(onChange);
  useLayoutEffect(() => {
    latest.current = onChange;
  });
  const report = useCallback((changed: string) => latest.current(changed), []);

  return (
    <CodeMirror
      {...text}
      theme="none"
      basicSetup={false}
      indentWithTab={false}
      extensions={extensions}
      onChange={report}
    />
  );
}
