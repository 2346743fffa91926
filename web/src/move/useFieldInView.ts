import { useLayoutEffect, useRef } from "preact/hooks";
import type { Draft } from "./draft";

/** Returns the fields of `form` that must be visible, the most important last. */
function selectFields(form: HTMLElement, draft: Draft) {
  const fields = [...form.querySelectorAll<HTMLElement>("[data-arg]")];
  const findField = (name?: string) => fields.find(({ dataset }) => dataset.arg === name);
  const missingField = findField(draft.missingArgument.peek()?.name);
  if (missingField) return [missingField];
  // A location is usually selected on the board, so its field is not used as the scroll anchor.
  const editedField = findField(draft.lastEditedName);
  const anchor = editedField?.matches(".place-field") ? undefined : editedField;
  const steppers = fields.slice(anchor && fields.indexOf(anchor)).filter((field) => field.matches(".stepper"));
  return [...steppers.toReversed(), ...(anchor ? [anchor] : [])];
}

/** Returns a form's ref. Scrolls the missing argument, or else the amounts, out from under the sticky commit area. */
export function useFieldInView(draft: Draft) {
  const ref = useRef<HTMLFormElement>(null);
  const missingName = draft.missingArgument.value?.name;
  useLayoutEffect(() => {
    const form = ref.current;
    if (!form) return;
    const observer = new ResizeObserver(() => {
      const commitArea = form.querySelector(".commit");
      // A sticky element stays inside its parent, so it is clipped if the form starts near the bottom of the panel.
      commitArea?.scrollIntoView({ block: "nearest" });
      const commitHeight = commitArea?.clientHeight ?? 0;
      for (const field of selectFields(form, draft)) {
        field.style.scrollMarginBottom = `${commitHeight + 4}px`;
        // "nearest" would leave the label of a field that is taller than the panel out of view.
        for (const element of [field, field.querySelector(".label")]) element?.scrollIntoView({ block: "nearest" });
      }
    });
    observer.observe(form);
    return () => observer.disconnect();
  }, [draft, missingName]);
  return ref;
}
