import { useSignal } from "@preact/signals";
import { select } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { mapCenter, type Point } from "./geometry";

const panOffsetsByKey: Record<string, [number, number]> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
};

const maxZoom = 5;

/** Returns the transform that scales the map to the width of `viewport`, and centers `focus`. */
function getFocusTransform({ clientWidth: width, clientHeight: height }: Element, focus: Point) {
  const pixelsPerUnit = Math.min(width, height) / 1000;
  return zoomIdentity
    .translate(width / 2, height / 2)
    .scale(Math.min(maxZoom, Math.max(1, width / height)))
    .translate(-width / 2, -height / 2 - (focus.y - mapCenter.y) * pixelsPerUnit);
}

/**
 * Pans and zooms `contentRef` inside `viewportRef` by drag, pinch, wheel and keyboard. While `focus` is set, a wide
 * viewport starts on the band of the map that contains it.
 */
export function usePanZoom(focus?: Point) {
  const viewportRef = useRef<HTMLDivElement>(null);
  const contentRef = useRef<HTMLDivElement>(null);
  const pixelsPerUnit = useSignal(0.8);
  const isZoomed = useSignal(false);
  const zoomBehavior = useMemo(() => zoom<HTMLDivElement, unknown>().scaleExtent([1, maxZoom]).clickDistance(6), []);
  const selectViewport = () => select(viewportRef.current as HTMLDivElement);

  useLayoutEffect(() => {
    const viewport = viewportRef.current as HTMLDivElement;
    zoomBehavior
      .on("zoom", ({ transform: { x, y, k } }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        contentRef.current?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${k})`);
      })
      .on("end", ({ transform: { k } }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        pixelsPerUnit.value = (Math.min(viewport.clientWidth, viewport.clientHeight) * k) / 1000;
        isZoomed.value = k > 1;
      });
    // Firefox can emit touch events while d3's touch detection returns false, so touch is always enabled.
    selectViewport().call(zoomBehavior.touchable(true)).on("dblclick.zoom", null);
  }, []);

  useLayoutEffect(() => {
    const viewport = viewportRef.current as HTMLDivElement;
    const resizeObserver = new ResizeObserver(() => {
      zoomBehavior.translateExtent([
        [0, 0],
        [viewport.clientWidth, viewport.clientHeight],
      ]);
      if (focus && viewport.clientHeight) zoomBehavior.transform(selectViewport(), getFocusTransform(viewport, focus));
      zoomBehavior.scaleBy(selectViewport(), 1);
    });
    resizeObserver.observe(viewport);
    return () => {
      resizeObserver.disconnect();
      if (focus) zoomBehavior.transform(select(viewport), zoomIdentity);
    };
  }, [focus]);

  const zoomBy = (factor: number) => zoomBehavior.scaleBy(selectViewport(), factor);
  const resetZoom = () => zoomBehavior.transform(selectViewport(), zoomIdentity);

  function onKeyDown(event: KeyboardEvent) {
    const panOffset = panOffsetsByKey[event.key];
    if (panOffset) zoomBehavior.translateBy(selectViewport(), ...panOffset);
    else if (event.key === "+" || event.key === "=") zoomBy(1.5);
    else if (event.key === "-") zoomBy(1 / 1.5);
    else if (event.key === "0") resetZoom();
    else return;
    event.preventDefault();
  }

  return {
    frame: viewportRef,
    world: contentRef,
    pixels: pixelsPerUnit,
    zoomed: isZoomed,
    zoomBy,
    fit: resetZoom,
    onKeyDown,
  };
}
