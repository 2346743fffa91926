import { useEffect, useRef, useState } from "preact/hooks";
import type { Settings } from "../api/types";
import { lastRuleSet } from "../rulesets/lastRuleSet";
import { extractRuleSet, serializeRuleSet } from "../rulesets/ruleSet";
import { sendTableCommand, type TableProps, useTableCommands } from "../table/commands";

/** How long after a command's response its update may still be on the way. */
const updateDelayMs = 1000;

/**
 * Returns the table's settings, an update function and its last failure. Updates are applied optimistically:
 * each request carries all settings, so a second one sent before the first response would otherwise revert it.
 */
export function useSettings({ connection, update }: TableProps) {
  const { runRequest, failure } = useTableCommands(connection);
  const [pendingSettings, setPendingSettings] = useState<Settings>();
  const settings = pendingSettings ?? update.table.settings;
  // Only rules that this player chose and the server accepted are remembered for the next table.
  const hasEdited = useRef(false);
  useEffect(() => {
    if (hasEdited.current) lastRuleSet.value = extractRuleSet(update.table.settings);
  }, [serializeRuleSet(update.table.settings)]);
  async function updateSettings(change: Partial<Settings>) {
    hasEdited.current = true;
    const newSettings = { ...settings, ...change };
    setPendingSettings(newSettings);
    const clearPending = () => setPendingSettings((latest) => (latest === newSettings ? undefined : latest));
    await runRequest(async () => {
      try {
        await sendTableCommand(connection, "settings", newSettings);
        setTimeout(clearPending, updateDelayMs);
      } catch (error) {
        clearPending();
        throw error;
      }
    });
  }
  return { settings, configure: updateSettings, failure };
}
