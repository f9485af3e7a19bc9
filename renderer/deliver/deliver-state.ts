import { useQuery } from '@tanstack/react-query';
import { create } from 'zustand';
import type { Severity } from '../../spec/mapping/check/problem.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { hostQueries } from '../api/host.ts';
import { useSearchedVocabulary } from '../concepts/use-concepts.ts';
import { onAnotherProject, useProject } from '../project/project.ts';

export type PaneId = 'problems' | 'outputs' | 'tests' | 'load';

interface Places {
  /** For the generated files. */
  readonly folder: string;
  readonly source: string;
  readonly out: string;
}

/** It outlives the screen: the user goes to the canvas and back for each problem. */
interface DeliverState extends Partial<Places> {
  readonly pane: PaneId;
  readonly severity: Severity | 'all';
  readonly search: string;
  /** Undefined until the user types one. */
  readonly vocabulary?: string;
  readonly maxRejects: string;
  readonly parameters: ReadonlyMap<string, string>;
  readonly sqlOptions: {
    readonly sourceSchema?: string;
    readonly vocabularySchema?: string;
    readonly targetSchema?: string;
    readonly without?: string[];
    readonly maxRejects?: string;
  };
  readonly force: boolean;
  readonly allowEmpty: boolean;
  readonly full: boolean;
  readonly rebuild: boolean;
  /** What this project's last load was started with. */
  readonly lastLoad?: { readonly spec: Spec };
}

export const NO_CONSENT = { force: false, allowEmpty: false, full: false, rebuild: false };

export const useDeliver = create<DeliverState>(() => ({
  pane: 'problems',
  severity: 'all',
  search: '',
  maxRejects: '',
  parameters: new Map(),
  sqlOptions: {},
  ...NO_CONSENT,
}));

onAnotherProject(() => useDeliver.setState(useDeliver.getInitialState(), true));

/** The places that the user chose, or else those that the host suggests. */
export function usePlaces(spec: Spec): Places {
  const origin = useProject((project) => project.origin);
  const reportPath = useProject((project) => project.reportPath);
  const tables = spec.source.filter(({ stem }) => !stem).map(({ name }) => name);
  const options = hostQueries.deliver.suggestPlaces.queryOptions({ origin, reportPath, tables });
  const { data } = useQuery(options);
  const { folder = data?.folder, source = data?.source, out = data?.out } = useDeliver();
  return { folder: folder ?? '', source: source ?? '', out: out ?? '' };
}

/** The one that the user typed, or else the one that concept search uses. Empty for the spec's own. */
export function useLoadVocabulary(spec: Spec): string {
  const searched = useSearchedVocabulary();
  return useDeliver((state) => state.vocabulary) ?? (spec.vocabulary ? '' : searched);
}

/** The values that the user typed for the spec's parameters. */
export function typedParameters({ parameters = [] }: Spec): Record<string, string> {
  const typed = useDeliver.getState().parameters;
  const pairs = parameters.map(({ name }) => [name, typed.get(name) ?? '']);
  return Object.fromEntries(pairs.filter(([, value]) => value !== ''));
}
