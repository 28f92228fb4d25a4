// Runs Python inside sandbox.html. It can fetch nothing, not even this file, so it imports nothing
// and the page hands it everything.

/** Python looks for an interrupt every few dozen instructions: no ordinary step gets this far. */
const LOOKS_BEFORE_INTERRUPT = 1000;
const SIGINT = 2;

/** A real sleep could not be interrupted. */
const SLEEP = `
import time
def sleep(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass
time.sleep = sleep
`;

/** Tries what a program must not be able to do, before there is any program. */
async function isConfined() {
  const attempts = [
    () => fetch('data:,'),
    () => indexedDB.open('probe'),
    () => import('data:text/javascript,'),
  ];
  const results = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
  return self.origin === 'null' && results.every(({ status }) => status === 'rejected');
}

function importFrom(blob) {
  return import(URL.createObjectURL(new Blob([blob], { type: 'text/javascript' })));
}

async function startPython({ parts, lockFile, snapshot }) {
  // Pyodide takes its two binary files only by address.
  const realFetch = fetch;
  self.fetch = async (address) => {
    const bytes = await (`${address}`.endsWith('.wasm') ? parts.wasm : parts.library).arrayBuffer();
    return new Response(bytes, { headers: { 'Content-Type': 'application/wasm' } });
  };
  const [loader, runtime] = await Promise.all([parts.loader, parts.runtime].map(importFrom));
  const python = await loader.loadPyodide({
    indexURL: 'file:///',
    lockFileContents: lockFile,
    createPyodideModule: runtime.default,
    env: { PYTHONHASHSEED: '0' },
    stdout: () => {},
    stderr: () => {},
    _makeSnapshot: !snapshot,
    _loadSnapshot: snapshot?.arrayBuffer(),
  });
  self.fetch = realFetch;
  return python;
}

/**
 * A message to the page costs more than a step, so replies go together. Those in hand go early
 * wherever the program may get stuck, so that the page can tell on which input.
 */
function serve(python, port) {
  const replies = [];
  const flush = () => replies.length > 0 && port.postMessage(replies.splice(0));
  const sortsSeen = new Set();
  let deadline = Infinity;
  let looks = 0;
  let interrupted = false;
  let answer;

  python.setInterruptBuffer({
    get 0() {
      if (++looks < LOOKS_BEFORE_INTERRUPT) return 0;
      flush();
      if (performance.now() < deadline) return 0;
      looks = 0;
      interrupted = true;
      return SIGINT;
    },
    set 0(_signal) {},
  });

  port.onmessage = ({ data }) => {
    const { source, requests, ms } = JSON.parse(data);
    answer ??= python.pyimport('ringleader_host').Host(source).answer.copy();
    interrupted = false;
    try {
      for (const { copy, line } of requests) {
        const sort = line.replace(/ \d+/g, '');
        if (!sortsSeen.has(sort)) flush();
        sortsSeen.add(sort);
        looks = 0;
        // The run has failed by then, and the other processes would only hang in the same way.
        deadline = interrupted ? 0 : performance.now() + ms;
        replies.push(answer(copy, line));
      }
    } catch {
      // Python itself has died, as after os._exit.
      replies.push(null);
    }
    flush();
  };
}

onmessage = async ({ data, ports: [port] }) => {
  onmessage = null;
  // What a program breaks in here is its own failure, and no error of the page's.
  onerror = () => true;
  port.postMessage([{ confined: await isConfined() }]);
  try {
    const python = await startPython(data);
    let snapshot;
    if (!data.snapshot) {
      python.FS.writeFile('ringleader_host.py', data.host);
      python.runPython(`import ringleader_host\n${SLEEP}`);
      snapshot = new Blob([python.makeMemorySnapshot()]);
    }
    serve(python, port);
    port.postMessage([{ snapshot }]);
  } catch (error) {
    port.postMessage([{ error: `${error}` }]);
  }
};
