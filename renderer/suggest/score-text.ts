export function scoreText(score: number): string {
  return `${Math.round(100 * score)}%`;
}
