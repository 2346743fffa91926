/** Formats a percentage without decimals. Only a certain result reads 0% or 100%. */
export function formatChance(percent: number) {
  if (percent > 0 && percent < 1) return "<1%";
  return percent > 99 && percent < 100 ? ">99%" : `${Math.round(percent)}%`;
}
