// The map's dune and rock textures. Each has one SVG path for highlights and one for shadows.

/** Returns a deterministic pseudorandom number in [0, 1) for `seed`. */
const getNoise = (seed: number) => Math.abs(Math.sin(seed * 127.1) * 43758.5) % 1;

/** Repeats a shape on a jittered grid. `drawShape` returns path commands for a scale factor near 1. */
function scatterShape(columnSpacing: number, rowSpacing: number, drawShape: (size: number) => (string | number)[]) {
  let path = "";
  for (let y = 50, row = 0; y < 950; y += rowSpacing, row++) {
    for (let x = 30 + ((row % 2) * columnSpacing) / 2; x < 950; x += columnSpacing) {
      const [dx, dy, size] = [1, 2, 3].map((salt) => getNoise(x + y * 7.3 + salt)) as [number, number, number];
      const [shapeX, shapeY] = [x + (dx - 0.5) * columnSpacing * 0.7, y + (dy - 0.5) * rowSpacing * 0.7];
      if (Math.hypot(shapeX - 500, shapeY - 500) > 470) continue;
      const parts = ["M", shapeX, shapeY, ...drawShape(0.65 + size * 0.7), "z"];
      path += parts.map((part) => (typeof part === "number" ? part.toFixed(1) : part)).join(" ");
    }
  }
  return path;
}

const createScalableShape = (command: string, ...coordinates: number[]) => {
  return (size: number) => [command, ...coordinates.map((coordinate) => coordinate * size)];
};

export const duneTexture = {
  highlightPath: scatterShape(
    62,
    30,
    createScalableShape("c", 14, -2, 22, -15, 38, -13, 6, 1, 10, 2, 16, 1, -16, 3, -24, -4, -54, 12),
  ),
  shadowPath: scatterShape(
    62,
    30,
    createScalableShape("c", 30, -16, 38, -9, 54, -12, -6, 7, -18, 3, -26, 6, -10, 3, -16, 7, -28, 6),
  ),
};

export const rockTexture = {
  highlightPath: scatterShape(27, 21, createScalableShape("l", -11, 11, 8, -2, 2, -4)),
  shadowPath: scatterShape(27, 21, createScalableShape("l", 13, 12, -16, -3, 2, -4)),
};
