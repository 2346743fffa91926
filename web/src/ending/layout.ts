export const plotBox = { left: 28, right: 236, top: 12, bottom: 160 };
const maxLabelHeight = 15;
const maxTurnLabelCount = 11;

/** Moves labels along one axis until they are `spacing` apart, and then back as needed to stay within `limit`. */
export function spreadLabels(idealPositions: number[], spacing: number, limit: number) {
  const sortedIndexes = [...idealPositions.keys()].sort((a, b) => (idealPositions[a] ?? 0) - (idealPositions[b] ?? 0));
  const positions = [...idealPositions];
  let minPosition = 0;
  for (const i of sortedIndexes) {
    positions[i] = Math.max(minPosition, positions[i] ?? 0);
    minPosition = positions[i] + spacing;
  }
  let maxPosition = limit;
  for (const i of sortedIndexes.toReversed()) {
    positions[i] = Math.min(maxPosition, positions[i] ?? 0);
    maxPosition = positions[i] - spacing;
  }
  return positions;
}

/** Returns a chart's scales, and for each series its points and the y of its label. */
export function layOutChart(series: number[][]) {
  const turnCount = series[0]?.length ?? 0;
  const maxValue = Math.ceil(Math.max(2, ...series.flat()) / 2) * 2;
  const { left, right, top, bottom } = plotBox;
  const toX = (turn: number) => left + ((right - left) * turn) / Math.max(1, turnCount - 1);
  const toY = (value: number) => bottom - ((bottom - top) * value) / maxValue;
  // Offsets each line vertically so that equal series, such as allies' strongholds, stay visible.
  const getOffset = (index: number) => (index - (series.length - 1) / 2) * Math.min(1.6, 10 / series.length);
  const labelHeight = Math.min(maxLabelHeight, bottom / series.length);
  const labelYs = spreadLabels(
    series.map((values) => toY(values.at(-1) ?? 0)),
    labelHeight,
    bottom,
  );
  const lines = series.map((values, index) => ({
    points: values.map((value, turn) => [toX(turn), toY(value) + getOffset(index)]),
    labelY: labelYs[index] ?? 0,
  }));
  const turnLabelInterval = turnCount > maxTurnLabelCount ? 2 : 1;
  const labelledTurns = [...Array(turnCount).keys()].filter((turn) => turn % turnLabelInterval === 0);
  return { labelledTurns, labelHeight, maxValue, toX, toY, lines };
}
