import "./aids.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { Aids, View } from "../api/types";
import { useQuery } from "../record/useQuery";
import type { TableConnection } from "../table/connection";

/** An aid is requested at most once in this time, however fast the game changes. */
const refreshIntervalMs = 1000;

/** Returns the view of `connection`, updated at most once in each refreshIntervalMs. */
function useThrottledView(connection: TableConnection) {
  const latestView = connection.view.value;
  const [view, setView] = useState(latestView);
  const lastUpdateMs = useRef(performance.now());
  useEffect(() => {
    if (latestView === view) return;
    const timer = setTimeout(
      () => {
        lastUpdateMs.current = performance.now();
        setView(latestView);
      },
      lastUpdateMs.current + refreshIntervalMs - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [latestView]);
  return view;
}

/** Calls `load` again whenever the game or `dependencies` change. */
export function useAid<T>(connection: TableConnection, load: (view: View) => Promise<T>, dependencies: unknown[] = []) {
  const view = useThrottledView(connection);
  return useQuery(() => load(view), [view, ...dependencies]);
}

/** The components that show the overview share one request for each view. */
const overviewRequests = new WeakMap<View, Promise<Aids>>();

export const useOverview = (connection: TableConnection) =>
  useAid(connection, (view) => {
    const request =
      overviewRequests.get(view) ?? unwrapResponse(api.GET("/api/tables/{id}/aids", { params: connection.params }));
    overviewRequests.set(view, request);
    request.catch(() => overviewRequests.delete(view));
    return request;
  });

/** Formats a probability. Only an impossible or a certain event is shown as 0% or 100%. */
export function formatChance(chance: number) {
  const tolerance = 1e-9;
  const isCertain = chance < tolerance || chance > 1 - tolerance;
  const percent = Math.round(chance * 100);
  return `${isCertain ? percent : Math.min(99, Math.max(1, percent))}%`;
}
