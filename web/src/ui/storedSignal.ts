import { signal } from "@preact/signals";

/** Returns a signal that is persisted in localStorage under `arrakis.<name>`. */
export function createStoredSignal<T>(name: string, initialValue: T) {
  const key = `arrakis.${name}`;
  const storedJson = localStorage.getItem(key);
  const storedSignal = signal<T>(storedJson === null ? initialValue : JSON.parse(storedJson));
  storedSignal.subscribe((newValue) => {
    if (newValue !== initialValue || localStorage.getItem(key) !== null)
      localStorage.setItem(key, JSON.stringify(newValue));
  });
  return storedSignal;
}
