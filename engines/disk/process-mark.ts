import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { errorCode } from '../error-code.ts';

// A process id alone names no process: each container counts its own, and one that is started
// again gives out the same ids. Linux tells them apart by their namespace and their time of start.

const NAMESPACE = fromProc(() => readlinkSync('/proc/self/ns/pid')).replace(/\D/g, '');
/** Where our process ids hold. */
const PLACE = `${hostname().replace(/\W/g, '')}-ns${NAMESPACE}`;
const MARK = /^(\w*-ns\d*)-([1-9]\d*)-(\d*)-/;
/** In /proc/PID/stat, counted from the end of the process's name. */
const START_FIELD = 20;

/** Names this process in the name of a file, where a dash must follow it. */
export const OWN_MARK = `${PLACE}-${process.pid}-${startOf(process.pid)}`;

/** Of the process whose mark the text begins with. Undefined if it begins with none. */
export function fateOf(text: string): 'alive' | 'gone' | 'elsewhere' | undefined {
  const [, place, pid, start] = MARK.exec(text) ?? [];
  if (!place) return undefined;
  if (place !== PLACE) return 'elsewhere';
  const startNow = startOf(Number(pid));
  const isSuccessor = start && startNow && start !== startNow;
  return isSuccessor || isUnused(Number(pid)) ? 'gone' : 'alive';
}

function isUnused(pid: number): boolean {
  try {
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

function startOf(pid: number): string {
  const stat = fromProc(() => readFileSync(`/proc/${pid}/stat`, 'latin1'));
  return stat.slice(stat.lastIndexOf(')')).split(' ')[START_FIELD] ?? '';
}

/** Empty on a system without /proc, and for a process that is not there. */
function fromProc(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}
