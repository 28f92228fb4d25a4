/** Five students and a dead sixth. */
export function bullyStartedBy(...starters) {
  const events = starters.map((start) => ({ at: 0, start }));
  return { algorithm: 'bully', processes: [1, 2, 3, 4, 5, 6], down: [6], events };
}

export function sends(kind, ...receivers) {
  return receivers.map((to) => ({ to, kind }));
}

/** Answers every Election as if it needed no OK. */
export function forgetOk(right) {
  return { ...right, sends: right.sends.filter(({ kind }) => kind !== 'ok') };
}
