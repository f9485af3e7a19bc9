import type { inferRouterOutputs } from '@trpc/server';
import type { ApiRouter } from './api/api-router.ts';

// All that the renderer may know of the host. Only types: none of its code may reach the browser.

export type { Run, TableChange } from '../loader/audit/run-record.ts';
export type { ChecksSummary } from '../loader/checks/checks-text.ts';
export type { LedgerEntry } from '../loader/ledger-entry.ts';
export type { CaseResult, TestResults } from './cases/run-cases.ts';
export type { DesktopBridge, PathRequest, ShellRequest } from './desktop-bridge.ts';
export type { FolderEntry } from './files/list-folder.ts';
export type { JobEvent } from './jobs/job-messages.ts';
export type { LoadProgress } from './run/run-load.ts';
export type { ScanProgress } from './scan/measure-source.ts';
export type { TableOutline } from './scan/outline-scan.ts';
export type { Draft } from './user-data/drafts.ts';
export type { ApiRouter };

/** What an operation gives, as `ApiOutputs['report']['overview']`. */
export type ApiOutputs = inferRouterOutputs<ApiRouter>;
export type { HeldSpec, SpecChanges } from './api/held-specs.ts';
