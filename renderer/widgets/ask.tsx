import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { openDialog } from './open-dialog.ts';

interface Question<Answer extends string> {
  readonly title: string;
  readonly message: ReactNode;
  /** The buttons beside Cancel. The last is the one to prefer. */
  readonly answers: readonly Answer[];
}

/** Resolves to nothing when the user cancels. */
export function ask<const Answer extends string>(
  question: Question<Answer>,
): Promise<Answer | undefined> {
  const { title, message, answers } = question;
  return openDialog<Answer>({ title, size: 520 }, (answer) => (
    <>
      <Text component="div" style={{ overflowWrap: 'anywhere' }}>
        {message}
      </Text>
      <Group justify="end" gap="xs" mt="lg">
        <Button onClick={() => answer()}>Cancel</Button>
        {answers.map((each) => (
          <Button
            key={each}
            data-autofocus={each === answers.at(-1) || undefined}
            variant={each === answers.at(-1) ? 'filled' : 'default'}
            onClick={() => answer(each)}
          >
            {each}
          </Button>
        ))}
      </Group>
    </>
  ));
}

/** Asks before something is done. `action` is the word on its button. */
export async function agreesTo(
  action: string,
  question: Omit<Question<string>, 'answers'>,
): Promise<boolean> {
  return (await ask({ ...question, answers: [action] })) !== undefined;
}
