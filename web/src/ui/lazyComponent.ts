import { signal } from "@preact/signals";
import { type ComponentType, h } from "preact";

/**
 * Returns a component that calls `loadComponent` on first render. It renders nothing while loading and does not
 * suspend.
 */
export function createLazyComponent<Props extends object>(loadComponent: () => Promise<ComponentType<Props>>) {
  const loadedComponent = signal<ComponentType<Props> | undefined>(undefined);
  return (props: Props) => {
    if (loadedComponent.value) return h(loadedComponent.value, props);
    loadComponent().then((component) => {
      loadedComponent.value = component;
    });
    return null;
  };
}
