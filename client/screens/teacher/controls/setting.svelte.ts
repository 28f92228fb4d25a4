export interface Setting<Value> {
  value: Value;
}

/**
 * A value that the server owns, for a control to bind to. A change shows at once, and is taken back
 * if the server refuses it.
 */
export function setting<Value>(
  read: () => Value,
  save: (value: Value) => Promise<boolean>,
): Setting<Value> {
  // Views arrive all the time. Compared as text, only one that changes this value disturbs it.
  const saved = $derived(JSON.stringify(read()));
  let unanswered = $state(0);
  let shown = $derived(JSON.parse(saved) as Value);
  let chosen = $state.raw<Value>();

  return {
    get value() {
      return unanswered > 0 ? (chosen as Value) : shown;
    },
    set value(value) {
      chosen = value;
      unanswered++;
      void save(value).then((accepted) => {
        unanswered--;
        if (accepted) shown = value;
      });
    },
  };
}
