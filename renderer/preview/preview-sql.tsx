import { memo } from 'react';
import classes from './preview.module.css';

/** Splitting by it leaves the comments at the odd places. */
const COMMENT_LINE = /^(\s*--.*)$/m;

export const PreviewSql = memo(({ sql }: { readonly sql: string }) => (
  <pre className={classes.sql}>
    {sql
      .split(COMMENT_LINE)
      .map((text, at) => (at % 2 === 1 ? <span key={at}>{text}</span> : text))}
  </pre>
));
