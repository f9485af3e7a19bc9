const SITE = 'https://ohdsi.github.io/CommonDataModel';

const PAGES = new Map([
  ['cdm-5.3', 'cdm53.html'],
  ['cdm-5.4', 'cdm54.html'],
  ['cdm-6.0', 'cdm60.html'],
]);

/** OHDSI's documentation of a table. A version without a page of its own gets the front page. */
export function cdmDocsUrl(modelName: string, table: string): string | undefined {
  const page = PAGES.get(modelName);
  if (page) return `${SITE}/${page}#${encodeURIComponent(table)}`;
  return /^cdm/i.test(modelName) ? `${SITE}/` : undefined;
}
