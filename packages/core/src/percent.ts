/** A share as a whole percentage, such as 86%. Only none is 0% and only all is 100%: 1,999 of 2,000 is 99.9%. */
export function percent(share: number | null): string {
  if (share === null) return "–";
  const whole = Math.round(share * 100);
  if (whole % 100 !== 0 || share === whole / 100) return `${whole}%`;
  return `${Math.min(99.9, Math.max(0.1, share * 100)).toFixed(1)}%`;
}
