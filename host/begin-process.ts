import { sweepPrivateFolders } from '../engines/disk/private-folder.ts';

/** For each process of Warren's own, before its work. */
export function beginProcess(): void {
  sweepPrivateFolders();
  // At `ulimit -f` the write fails anyway. Unheard, the signal would dump the memory, rows and all.
  process.on('SIGXFSZ', () => {});
}
