export interface Names {
  /** A name that exists in the database, just as it is spelled there. */
  quoted(name: string): string;
  /** A name that the load gives to a column, a step or an index. */
  identifier(name: string): string;
  /** A name that the load gives to a table. */
  tableIdentifier(name: string): string;
  /** How the database spells a name that was created without quotes. */
  folded(name: string): string;
}

interface NameRules {
  readonly quoted: Names['quoted'];
  /** In UTF-8 bytes. */
  readonly longest: number;
  /** Matches each character that a name cannot hold. */
  readonly unfit?: RegExp;
  readonly unfitInTable?: RegExp;
  readonly folds?: 'lower' | 'upper';
}

const HASH_DIGITS = 6;
const CONTROL = /\p{Cc}/gu;

/** A name that is too long or holds the wrong characters is cut to fit, and ends in a hash. */
export function names({ quoted, longest, unfit = CONTROL, unfitInTable, folds }: NameRules): Names {
  const isPlain = (name: string): boolean => /^\w+$/.test(name);
  const folded = (name: string): string => {
    if (!folds || !isPlain(name)) return name;
    return folds === 'upper' ? name.toUpperCase() : name.toLowerCase();
  };
  const fitted = (name: string, wrong: RegExp): string => {
    const safe = name.replace(wrong, '_');
    if (safe === name && head(name, longest) === name) {
      return folds === 'upper' ? folded(name) : name;
    }
    return `${head(safe.replace(/_+/g, '_'), longest - HASH_DIGITS - 1)}_${hash(name)}`;
  };
  return {
    quoted,
    folded,
    identifier: (name) => quoted(fitted(name, unfit)),
    tableIdentifier: (name) => quoted(fitted(name, unfitInTable ?? unfit)),
  };
}

/** Without quotes where no keyword of DuckDB or PostgreSQL is spelled so: `person_id`, `_row`. */
export function bareOr(quoted: Names['quoted']): Names['quoted'] {
  const isBare = /^(?!(current|session|system|pivot|try|grouping|json|merge)_)[a-z]*_[a-z_\d]+$/;
  return (name) => (isBare.test(name) ? name : quoted(name));
}

function head(name: string, bytes: number): string {
  if (name.length <= bytes && /^\w*$/.test(name)) return name;
  return name.slice(0, new TextEncoder().encodeInto(name, new Uint8Array(bytes)).read);
}

/** FNV-1a. */
function hash(name: string): string {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(name)) sum = Math.imul(sum ^ byte, 0x01000193);
  return (sum >>> 0).toString(36).padStart(HASH_DIGITS, '0').slice(-HASH_DIGITS);
}
