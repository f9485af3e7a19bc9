import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { openDialog } from './open-dialog.tsx';

interface Question<Answer extends string> {
  readonly title: string;
  readonly message: ReactNode;
  /** The buttons beside Cancel. The last is the one to prefer. */
  readonly answers: readonly Answer[];
  /** The last answer loses or discloses something, so a stray Enter or Space must not give it. */
  readonly isRisky?: boolean;
}

/** Resolves to nothing when the user cancels. */
export function ask<const Answer extends string>(
  question: Question<Answer>,
): Promise<Answer | undefined> {
  const { title, message, answers, isRisky } = question;
  const last = answers.at(-1);
  return openDialog<Answer>({ title, size: 520 }, (answer) => (
    <>
      <Text component="div" style={{ overflowWrap: 'anywhere' }}>
        {message}
      </Text>
      <Group justify="end" gap="xs" mt="lg">
        <Button data-autofocus={isRisky || undefined} onClick={() => answer()}>
          Cancel
        </Button>
        {answers.map((each) => (
          <Button
            key={each}
            data-autofocus={(each === last && !isRisky) || undefined}
            variant={each === last ? 'filled' : 'default'}
            color={isRisky ? 'red.9' : undefined}
            onClick={() => answer(each)}
          >
            {each}
          </Button>
        ))}
      </Group>
    </>
  ));
}

/** Asks before something is lost or disclosed. `action` is the word on its button. */
export async function agreesTo(
  action: string,
  question: Omit<Question<string>, 'answers' | 'isRisky'>,
): Promise<boolean> {
  return (await ask({ ...question, answers: [action], isRisky: true })) !== undefined;
}
