/** A mock's answers: the first whose pattern matches, or no rows. It keeps what it was asked. */
export function script(answers) {
  const asked = [];
  const answer = (sql) => {
    asked.push(sql);
    return answers.find(([pattern]) => pattern.test(sql))?.[1] ?? [];
  };
  return { asked, answer };
}

export const numbered = (length) => Array.from({ length }, (_, index) => [String(index)]);

/** The rows from `start` on of an answer, which may be 'endless'. */
export function page(answer, start, size) {
  return answer === 'endless' ? numbered(size) : answer.slice(start, start + size);
}
