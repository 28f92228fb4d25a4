/** What a student did in the join form of index.html, before the app had loaded. */
export interface EarlyForm {
  name: string;
  focused: boolean;
  sent: boolean;
}

/** Removes that form, so the app's own must be shown at once. */
export function takeEarlyForm(): EarlyForm {
  const shown = document.getElementById('early-form');
  const input = shown?.querySelector('input');
  const early = {
    name: input?.value ?? '',
    focused: document.activeElement === input,
    sent: input?.form?.dataset.sent !== undefined,
  };
  shown?.remove();
  return early;
}
