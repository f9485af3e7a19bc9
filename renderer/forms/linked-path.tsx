import { PathInput } from '../paths/path-input.tsx';
import { splitPath } from '../paths/split-path.ts';
import { useProject } from '../project/project.ts';
import { type Input, TYPING } from './form.tsx';

/** A path that the spec keeps: from its own folder, where it lies in there, so that both can move. */
export function linkedPath(kind: 'file' | 'folder', endings?: string[]): Input<string> {
  return ({ scope: _, onChange, ...input }) => {
    const { folder } = splitPath(useProject.getState().origin);
    const linkTo = (path: string): string =>
      folder && path.startsWith(folder) && path !== folder
        ? path.slice(folder.length).replaceAll('\\', '/')
        : path;
    return (
      <PathInput
        {...input}
        kind={kind}
        endings={endings}
        near={folder}
        onChange={(path) => onChange(linkTo(path), TYPING)}
      />
    );
  };
}
