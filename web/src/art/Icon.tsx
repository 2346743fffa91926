import { edition } from "../data/catalog";
import { glyphPaths } from "./glyphs";

const defaultStrokeWidth = 1.8;

const getGlyphPath = (name: string) => glyphPaths[name] ?? edition.glyphPaths?.[name] ?? glyphPaths.unknown;

/** Draws the glyph `name` inside an SVG, centered on the origin. */
export function Glyph(props: { name: string; size: number; strokeWidth?: number }) {
  const { name, size, strokeWidth = defaultStrokeWidth } = props;
  const transform = `scale(${size / 24}) translate(-12 -12)`;
  return <path class="glyph" d={getGlyphPath(name)} stroke-width={strokeWidth} transform={transform} />;
}

/** A glyph in a line of text. A page has hundreds, so its path has no transform, which the browser paints apart. */
export function Icon({
  name,
  size = "1.1em",
  strokeWidth = defaultStrokeWidth,
}: {
  name: string;
  size?: number | string;
  strokeWidth?: number;
}) {
  const isSpice = name === "spice";
  return (
    <svg class="icon" viewBox={isSpice ? "-12 -12 24 24" : "0 0 24 24"} width={size} height={size} aria-hidden="true">
      {isSpice ? <SpiceSymbol /> : <path class="glyph" d={getGlyphPath(name)} stroke-width={strokeWidth} />}
    </svg>
  );
}

export function SpiceSymbol() {
  return (
    <>
      <path d="M0-11L10-1 0 11-10-1z" fill="#ff9447" />
      <path d="M0-11L10-1 0 11 3-1z" fill="#d9611c" />
      <path d="M0-11-3-1h-7z" fill="#ffd29a" />
    </>
  );
}

export function SpiceAmount({ amount }: { amount: number | string }) {
  return (
    <span class="spice">
      {amount}
      <Icon name="spice" size="0.95em" />
      <span class="sr-only"> spice</span>
    </span>
  );
}
