export interface Setting<Value> {
  value: Value;
}

/** Takes a new value. One that asks the server resolves to whether the value was accepted. */
export type Save<Value> = (value: Value) => Promise<boolean> | void;

/** For a control to bind to. A change shows at once, and is taken back if the server refuses it. */
export function setting<Value>(read: () => Value, save: Save<Value>): Setting<Value> {
  // Views arrive all the time. Compared as text, only one that changes this value disturbs it.
  const saved = $derived(JSON.stringify(read() ?? null));
  let unanswered = $state(0);
  let shown = $derived(JSON.parse(saved) as Value);
  let chosen = $state.raw<Value>();

  return {
    get value() {
      return unanswered > 0 ? (chosen as Value) : shown;
    },
    set value(value) {
      const answer = save(value);
      if (!(answer instanceof Promise)) return;
      chosen = value;
      unanswered++;
      void answer.then((accepted) => {
        unanswered--;
        if (accepted) shown = value;
      });
    },
  };
}
