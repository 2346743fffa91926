import "./panels.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../art/Icon";

export interface Tab {
  name: string;
  /** An unread count, or a symbol indicating that input is needed. */
  badge?: number | string;
  /** Whether it is selected at first, instead of the first tab. */
  isInitial?: boolean;
  content: ComponentChildren;
}

/** Renders `tabs`. The first is selected whenever `resetTrigger` changes to a truthy value. */
export function TabPanels({ tabs, resetTrigger }: { tabs: Tab[]; resetTrigger?: unknown }) {
  const [selectedName, setSelectedName] = useState(tabs.find(({ isInitial }) => isInitial)?.name);
  useEffect(() => {
    if (resetTrigger) setSelectedName("");
  }, [resetTrigger]);
  const activeTab = tabs.find(({ name }) => name === selectedName) ?? tabs[0];
  return (
    <>
      <nav class="tab-bar" aria-label="Panels">
        {tabs.map(({ name, badge }) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === activeTab?.name}
            onClick={() => setSelectedName(name)}
          >
            <Icon name={name.toLowerCase()} />
            {name}
            {!!badge && <span class="badge">{badge}</span>}
          </button>
        ))}
      </nav>
      <section class="tab" data-tab={activeTab?.name} aria-label={`${activeTab?.name} panel`} tabindex={0}>
        {activeTab?.content}
      </section>
    </>
  );
}
