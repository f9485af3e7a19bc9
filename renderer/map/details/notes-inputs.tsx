import { Checkbox, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { setComment, setCompleted, setLogic } from '../../../spec/mapping/edits/notes.ts';
import { commentAt, notesAt } from '../../../spec/mapping/notes.ts';
import type { MappingPlace, Place } from '../../../spec/mapping/place.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import forms from '../../forms/forms.module.css';
import { edit } from '../../project/project.ts';

interface NoteProps<Where> {
  readonly spec: Spec;
  readonly place: Where;
  readonly label?: string;
}

export function LogicInput({ spec, place, label = 'Logic' }: NoteProps<MappingPlace>): ReactNode {
  const typing = `logic ${JSON.stringify(place)}`;
  return (
    <Textarea
      label={label}
      placeholder="How it is derived, in words"
      classNames={{ input: forms.prose }}
      value={notesAt(spec, place)?.logic ?? ''}
      onChange={({ target }) => edit((before) => setLogic(before, place, target.value), { typing })}
    />
  );
}

export function CommentInput({ spec, place, label = 'Comment' }: NoteProps<Place>): ReactNode {
  // Where the spec describes no source, it has no place for such a comment.
  if (place.kind.startsWith('source') && spec.source.length === 0) return null;
  const typing = `comment ${JSON.stringify(place)}`;
  return (
    <Textarea
      label={label}
      classNames={{ input: forms.prose }}
      value={commentAt(spec, place)}
      onChange={({ target }) =>
        edit((before) => setComment(before, place, target.value), { typing })
      }
    />
  );
}

export function CompleteInput({ spec, place }: NoteProps<MappingPlace>): ReactNode {
  return (
    <Checkbox
      label="Complete"
      color="green.9"
      mr={6}
      styles={{ label: { paddingInlineStart: 6 } }}
      checked={notesAt(spec, place)?.completed ?? false}
      onChange={({ target }) => edit((before) => setCompleted(before, place, target.checked))}
    />
  );
}
