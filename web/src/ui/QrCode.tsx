import { correction, generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";

/** The margin that scanners need, in modules. */
const quietZone = 4;

/** A QR code of `text`. It is dark on light in any theme, since not every scanner reads the reverse. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const code = generate(text, { minCorrectionLevel: correction.M });
  const size = code.size + 2 * quietZone;
  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={toSvgPath(code)} transform={`translate(${quietZone} ${quietZone})`} fill="#000" />
    </svg>
  );
}
