/** Thrown through a decision that needs something slow. It is tried again once `ready` resolves. */
export class NotReady {
  constructor(readonly ready: Promise<unknown>) {}
}

export async function whenReady<Value>(attempt: () => Value): Promise<Value> {
  for (;;) {
    try {
      return attempt();
    } catch (thrown) {
      if (!(thrown instanceof NotReady)) throw thrown;
      await thrown.ready;
    }
  }
}
