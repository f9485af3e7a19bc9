import type { ReactNode } from 'react';
import { formatCount } from '../../../widgets/figures.ts';
import { FirstFew } from '../../../widgets/first-few.tsx';
import { Section } from '../../../widgets/section.tsx';
import classes from '../details.module.css';

interface FieldSummaryProps {
  readonly fields: readonly { name: string; type: string; required?: boolean }[];
}

export function FieldSummary({ fields }: FieldSummaryProps): ReactNode {
  return (
    <Section title="Fields" aside={formatCount(fields.length)}>
      <FirstFew items={fields} atFirst={25}>
        {({ name, type, required }) => (
          <div key={name} className={classes.row}>
            {name}
            <span className={classes.aside}>
              {required && 'required, '}
              {type.toLowerCase()}
            </span>
          </div>
        )}
      </FirstFew>
    </Section>
  );
}
