import { messageOf, OperatorError } from '../operator-error';

function remedy(): string {
  if (process.platform !== 'win32') return 'Install Ringleader again on this computer';
  const runtime = 'the Microsoft Visual C++ Redistributable (x64)';
  return process.arch === 'arm64'
    ? `It has no build for Windows on ARM: install the x64 Node.js and ${runtime}, then Ringleader again`
    : `Install ${runtime}`;
}

/** Loads the SQLite driver, whose native part is missing on some computers, or says what to do. */
export async function loadLibsql(): Promise<typeof import('libsql')> {
  try {
    return (await import('libsql')).default;
  } catch (error) {
    const [cause] = messageOf(error).split('\n');
    throw new OperatorError(`cannot load libsql, the database driver (${cause}). ${remedy()}.`);
  }
}
