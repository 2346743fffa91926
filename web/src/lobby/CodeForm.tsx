import { useLocation } from "preact-iso";
import { createSubmitHandler } from "../ui/controls";

/** Asks for a table code and opens its join page. `onRetry` runs instead if the code equals `initialCode`. */
export function CodeForm({ initialCode, onRetry }: { initialCode?: string; onRetry?: () => void }) {
  const { route } = useLocation();
  const joinTable = (code: string) => (code === initialCode ? onRetry?.() : route(`/join/${encodeURIComponent(code)}`));
  return (
    <form class="row code-form" onSubmit={createSubmitHandler(({ code = "" }) => joinTable(code.trim()))}>
      <input
        name="code"
        aria-label="Table code"
        placeholder="Table code"
        defaultValue={initialCode}
        autocomplete="off"
        autocapitalize="characters"
        pattern=".*\S.*"
        required
      />
      <button type="submit" class="btn">
        Join by code
      </button>
    </form>
  );
}
