import type { GeneratedFile } from '../../generator/generated-file.ts';
import type { Places } from '../../generator/sql/scripts/places.ts';
import type { Project } from '../spec/open-spec.ts';

export interface Rendered {
  /** One file's content, or the files of a folder. */
  readonly output: string | Uint8Array | readonly GeneratedFile[];
  readonly warnings?: readonly string[];
}

/** For the formats that are SQL. */
export interface SqlOptions extends Places {
  readonly dialect?: string;
  readonly parameters?: Readonly<Record<string, string>>;
  /** The optional tables and fields that the source lacks, and the vocabulary's. */
  readonly without?: readonly string[];
  /** Such as `5%` or `100`. */
  readonly maxRejects?: string;
}

export interface RenderOptions extends SqlOptions {
  /** Whether the path that the user gave ends in the format's `extension`. */
  readonly isOneFile: boolean;
}

export interface Format {
  readonly label: string;
  readonly description: string;
  /** What it writes by default, and a name for that. */
  readonly output: 'file' | 'folder';
  readonly defaultName: string;
  readonly extension: string;
  /** The file of a folder that opens in its place. */
  readonly startFile?: string;
  /** It needs a spec in which no problem blocks the load. */
  readonly needsRunnableSpec: boolean;
  render(project: Project, options: RenderOptions): Promise<Rendered>;
}
