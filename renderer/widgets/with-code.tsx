import { Code } from '@mantine/core';
import type { ReactNode } from 'react';

/** The host's messages are also the command line's, and put a command between backticks. */
export function withCode(message: string): ReactNode {
  const parts = message.split(/`([^`\n]+)`/);
  return parts.map((part, at) => (at % 2 === 0 ? part : <Code key={at}>{part}</Code>));
}
