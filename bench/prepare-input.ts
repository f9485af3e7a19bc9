import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';

/** Fills the folder once. It gets its name only when whole, so an interrupted run leaves no trap. */
export async function prepareInput(
  folder: string,
  write: (folder: string) => unknown,
): Promise<void> {
  if (existsSync(folder)) return;
  console.error(`Writing ${folder}`);
  const unfinished = `${folder}.unfinished`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { recursive: true });
  await write(unfinished);
  renameSync(unfinished, folder);
}
