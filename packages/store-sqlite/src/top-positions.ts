/** The positions of the `limit` highest scores, in no order. A score of -Infinity is never chosen. */
export function topPositions(scores: Float32Array, limit: number): number[] {
  const size = Math.min(limit, scores.length);
  if (size < 1) return [];
  // A heap with the lowest of the chosen on top.
  const heap = new Float32Array(size).fill(-Infinity);
  const positions = new Int32Array(size).fill(-1);
  for (let i = 0; i < scores.length; i++) {
    const score = scores[i] as number;
    if (score <= (heap[0] as number)) continue;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && (heap[child + 1] as number) < (heap[child] as number)) child++;
      if ((heap[child] as number) >= score) break;
      heap[at] = heap[child] as number;
      positions[at] = positions[child] as number;
      at = child;
    }
    heap[at] = score;
    positions[at] = i;
  }
  return Array.from(positions).filter((position) => position >= 0);
}
