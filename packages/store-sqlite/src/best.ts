/** The positions of the `limit` highest scores, best first. A score of -Infinity is never chosen. */
export function best(scores: ArrayLike<number>, limit: number): number[] {
  const byScore = (a: number, b: number): number => (scores[b] as number) - (scores[a] as number);
  const top: number[] = [];
  let floor = -Infinity;
  for (let i = 0; i < scores.length && limit > 0; i++) {
    if ((scores[i] as number) <= floor || top.push(i) < 2 * limit) continue;
    top.sort(byScore).length = limit;
    floor = scores[top[limit - 1] as number] as number;
  }
  return top.sort(byScore).slice(0, limit);
}
