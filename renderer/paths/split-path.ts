/** Cuts a path of the host, whichever system that runs on. The folder keeps its last separator. */
export function splitPath(path: string): { folder: string; name: string } {
  const start = path.search(/[^\\/]*$/);
  return { folder: path.slice(0, start), name: path.slice(start) };
}

export function joinPath(folder: string, name: string): string {
  const separator = folder.startsWith('/') ? '/' : '\\';
  return folder.endsWith(separator) ? folder + name : folder + separator + name;
}
