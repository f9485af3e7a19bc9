/** What a job's process tells the host: any number of `progress`, then one of the others. */
export type JobMessage<Progress, Result> =
  JobEvent<Progress, Result> | { readonly kind: 'failed'; readonly message: string };

export type JobEvent<Progress, Result> =
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'done'; readonly result: Result };
