/** The last thing that the teacher tried and that failed. */
export const trouble = $state<{ failure?: unknown; openDialogs: number }>({ openDialogs: 0 });

/** Resolves to whether it worked. If not, the cause is on the screen. */
export async function attempt(action: () => Promise<unknown>): Promise<boolean> {
  trouble.failure = undefined;
  try {
    await action();
    return true;
  } catch (failure) {
    trouble.failure = failure;
    return false;
  }
}
