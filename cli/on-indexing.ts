/** The first search of a vocabulary is slow, and must not seem to hang. */
export function onIndexing(): void {
  console.error('Indexing the vocabulary. This is done once.');
}
