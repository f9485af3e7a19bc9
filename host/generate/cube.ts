import { mondrianSchema } from '../../generator/cube/mondrian-schema.ts';
import { scriptAreas } from '../../generator/sql/scripts/places.ts';
import type { Project } from '../spec/open-spec.ts';
import { dialectNamed } from './dialect-named.ts';
import type { Rendered, RenderOptions } from './format.ts';

export function renderCube({ model }: Project, options: RenderOptions): Rendered {
  const dialect = dialectNamed(options.dialect);
  const printer = { dialect, areas: scriptAreas(options, dialect) };
  return { output: mondrianSchema({ model, printer }) };
}
