import { Anchor } from '@mantine/core';
import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { cdmDocsUrl } from '../../../spec/target/cdm-docs.ts';

/** Shows nothing for a custom model. */
export function DocsLink({ model, table }: { model: string; table: string }): ReactNode {
  const url = cdmDocsUrl(model, table);
  if (!url) return null;
  return (
    <Anchor
      href={url}
      target="_blank"
      rel="noreferrer"
      size="xs"
      c="var(--accent)"
      display="flex"
      w="fit-content"
      style={{ alignItems: 'center', gap: 4 }}
    >
      CDM documentation <ExternalLink size={12} />
    </Anchor>
  );
}
