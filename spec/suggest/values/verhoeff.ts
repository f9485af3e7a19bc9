/** What each digit becomes, once for each place that it stands from the right. */
const PERMUTATION = '1576283094';
const PERMUTATION_CYCLE = 8;
/** The digits below it stand for the rotations of a pentagon, and the others for its reflections. */
const CORNERS = 5;

/** SNOMED's check digit: the product of all digits, as symmetries of a pentagon, is the identity. */
export function passesVerhoeff(digits: string): boolean {
  const terms = [...digits].reverse().map((digit, place) => permuted(Number(digit), place));
  return terms.reduce(multiply, 0) === 0;
}

function permuted(digit: number, place: number): number {
  let term = digit;
  for (let turn = 0; turn < place % PERMUTATION_CYCLE; turn++) term = Number(PERMUTATION[term]);
  return term;
}

function multiply(a: number, b: number): number {
  const isReflection = (symmetry: number): boolean => symmetry >= CORNERS;
  const rotation = (isReflection(a) ? a - b + 2 * CORNERS : a + b) % CORNERS;
  return isReflection(a) === isReflection(b) ? rotation : rotation + CORNERS;
}
