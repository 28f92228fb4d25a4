/** Something that whoever runs the server can put right. Its message is the one line they see. */
export class OperatorError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs a command, and reports an `OperatorError` without a stack trace. */
export async function reportingToOperator(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    console.error(`ringleader: ${error.message}`);
    process.exitCode = 1;
  }
}
