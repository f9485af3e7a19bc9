import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  ifNotIn,
} from '@codemirror/autocomplete';
import { standardKeymap } from '@codemirror/commands';
import { SQLDialect, StandardSQL } from '@codemirror/lang-sql';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { useCallbackRef } from '@mantine/hooks';
import CodeMirror from '@uiw/react-codemirror';
import { type ReactNode, useMemo } from 'react';
import { KEYWORDS } from '../../../spec/expression/tokens.ts';
import { styleNonce } from '../../api/style-nonce.ts';
import { completionsFor, type Nameable } from './completions.ts';

export interface ExpressionProps extends Nameable {
  readonly label: string;
  readonly placeholder?: string;
  readonly value: string;
  readonly onChange: (text: string) => void;
}

/** A name so far, also that of a parameter or of a joined field. */
const NAME_START = /[$\p{L}_][\p{L}\p{N}_.]*/u;

// Standard SQL would colour fields such as START and VALUE as keywords.
const EXPRESSIONS = SQLDialect.define({ keywords: [...KEYWORDS].join(' '), types: '' });

// There is no history here: the project's undo covers this text too.
const SET_UP = [
  EditorView.cspNonce.of(styleNonce()),
  EditorView.lineWrapping,
  keymap.of(standardKeymap),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: [tags.keyword, tags.null, tags.bool], color: 'var(--accent)' },
      { tag: tags.string, color: 'var(--success)' },
      { tag: tags.number, color: 'var(--warning)' },
    ]),
  ),
];

export function ExpressionEditor(props: ExpressionProps): ReactNode {
  const { label, placeholder, value } = props;
  const isSql = props.sqlTables !== undefined;
  // New callbacks would set the editor up again at each key.
  const report = useCallbackRef((text: string) => props.onChange(text));
  const complete = useCallbackRef((context: CompletionContext): CompletionResult | null => {
    const word = context.matchBefore(NAME_START);
    // It is asked after a pause, by which time the user may have moved on.
    if ((!word && !context.explicit) || !context.view?.hasFocus) return null;
    return { from: word?.from ?? context.pos, options: completionsFor(props) };
  });
  const extensions = useMemo(
    () => [
      ...SET_UP,
      (isSql ? StandardSQL : EXPRESSIONS).language,
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      autocompletion({ icons: false, override: [ifNotIn(['String'], complete)] }),
    ],
    [label, isSql, complete],
  );

  return (
    <CodeMirror
      placeholder={placeholder}
      value={value}
      extensions={extensions}
      theme="none"
      basicSetup={false}
      indentWithTab={false}
      onChange={report}
    />
  );
}
