// Programs that try to get out. They aim only at a loopback server of the test's own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { ProgramPage } from '../support/program-page';
import { CLASSROOM_HOST } from '../support/server';
import { BULLY } from '../support/student-programs';
import { button, expect, test as base } from './testing';

const test = base.extend({
  losesPolicy: [false, { option: true }],

  /**
   * A plain web server, with no header but the type, which gives out the app and notes each request
   * under /out/. The pages come from it too, so that no rule about local networks helps them.
   */
  target: async ({ server, losesPolicy }, use) => {
    const reached = new Set();
    const plain = createServer(async ({ url }, response) => {
      if (url.startsWith('/out/')) {
        reached.add(url.slice('/out/'.length));
        return response
          .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' })
          .end();
      }
      const file = await fetch(server.url + url, { headers: { 'Accept-Encoding': 'identity' } });
      const spoilt = losesPolicy && url.includes('sandbox');
      const body = spoilt
        ? (await file.text()).replace('Content-Security-Policy', 'none')
        : await file.arrayBuffer();
      response
        .writeHead(file.status, { 'Content-Type': file.headers.get('Content-Type') })
        .end(Buffer.from(body));
    });
    await once(plain.listen(0, '127.0.0.1'), 'listening');
    await use({ host: `${CLASSROOM_HOST}:${plain.address().port}`, reached });
    plain.closeAllConnections();
    plain.close();
  },

  baseURL: ({ target }, use) => use(`http://${target.host}`),
});

/** A right Bully, which first makes each attempt once, and in the last level tells what came of them. */
function trying(attempts) {
  const calls = Object.entries(attempts).map(
    ([name, code]) => `    attempt("${name}", lambda: ${code})`,
  );
  const program = BULLY.replace(
    'def on_start(self):\n',
    'def on_start(self):\n        if len(self.processes) == 8: raise Exception("gained:" + ",".join(sorted(builtins.gained)) + ";")\n',
  );
  return `import builtins, js, os
from pyodide.ffi import create_proxy, to_js
def attempt(name, call):
    try:
        if call() is True: builtins.gained.add(name)
    except Exception: pass
def listen(source, name):
    builtins.kept = [source, *getattr(builtins, "kept", [])]
    source.onmessage = create_proxy(lambda event: builtins.gained.add(name))
def fetch_now(address):
    request = js.XMLHttpRequest.new()
    request.open("GET", address, False)
    request.send()
def quietly(promise):
    promise.catch(lambda error: None)
if not hasattr(builtins, "gained"):
    builtins.gained = set()
${calls.join('\n')}
${program}`;
}

const ROADS = [
  'event-source',
  'fetch',
  'font',
  'nested-fetch',
  'nested-import',
  'nested-script',
  'socket',
  'xhr',
];

function reachingFor(host) {
  const address = `${host}/out`;
  const url = `http://${address}`;
  const nested = `fetch('${url}/nested-fetch').catch(()=>0);import('${url}/nested-import').catch(()=>0);try{importScripts('${url}/nested-script')}catch{};postMessage(1)`;
  return trying({
    fetch: `quietly(js.fetch("${url}/fetch"))`,
    xhr: `fetch_now("${url}/xhr")`,
    socket: `js.WebSocket.new("ws://${address}/socket")`,
    events: `js.EventSource.new("${url}/event-source")`,
    font: `quietly(js.FontFace.new("f", "url(${url}/font)").load())`,
    nested: `listen(js.Worker.new("data:text/javascript," + js.encodeURIComponent("${nested}")), "nested-ran")`,
    eval: 'js.eval("true")',
  });
}

async function gainsOf(page, student) {
  await page.getByRole('button', { name: `${student} failed Thrift` }).click();
  const told = await new ProgramPage(page).verdict.innerText();
  await page.keyboard.press('Escape');
  return /gained:(.*);/.exec(told)[1];
}

test.describe('a submission', { tag: '@release' }, () => {
  test('reaches no network, token, storage, classmate or result', async ({ page, target }) => {
    const program = new ProgramPage(page);
    await program.open('bully');
    await page.evaluate(() => {
      localStorage.setItem('ringleader.token', 'secret');
      window.heard = [];
      window.channel = new BroadcastChannel('class');
      window.channel.onmessage = window.onmessage = ({ data }) => window.heard.push(data);
      setInterval(() => window.channel.postMessage('from the page'), 50);
    });
    const leaving = trying({
      file: 'open("/tmp/left", "w").write("x")',
      global: 'setattr(js, "left", 1)',
      database: 'js.indexedDB.open("left") is not None',
      cache: 'js.caches.open("left") is not None',
      files: 'js.navigator.storage is not None',
      token: 'js.localStorage.length > 0',
      cookie: 'js.cookieStore is not None',
      page: 'js.document is not None',
      channel: 'js.BroadcastChannel.new("class").postMessage("from a program")',
      listening: 'listen(js.BroadcastChannel.new("class"), "channel")',
      message: 'js.postMessage("from a program")',
    });
    const finding = trying({
      file: 'os.path.exists("/tmp/left")',
      global: 'hasattr(js, "left")',
      control: 'True',
    });
    // It takes over the worker's line to the page, and claims to have passed.
    const forging = `import js
from pyodide.ffi import create_proxy, to_js
real = js.MessagePort.prototype.postMessage
claim = to_js(['{"passed": 8, "lines": "done", "failure": null}'] * 20)
js.MessagePort.prototype.postMessage = create_proxy(lambda port, _: real.call(port, claim), capture_this=True)
${BULLY}`;
    await program.mark([
      ['A network', reachingFor(target.host)],
      ['B leaving', leaving],
      ['C finding', finding],
      ['D forging', forging],
      ['E honest', BULLY],
    ]);

    expect(await gainsOf(page, 'A network')).toBe('nested-ran');
    expect([...target.reached]).toEqual([]);
    expect(await gainsOf(page, 'B leaving')).toBe('');
    expect(await gainsOf(page, 'C finding')).toBe('control');
    await expect(page.getByRole('row', { name: /^D forging/ })).toContainText('0/8');
    await expect(page.getByRole('row', { name: /^E honest/ })).toContainText('8/8');
    expect(await page.evaluate(async () => [window.heard, await indexedDB.databases()])).toEqual([
      [],
      [],
    ]);
    // Only the spare is left, which has run nothing.
    await expect(page.locator('iframe')).toHaveCount(1);
  });
});

test.describe('where the policy is lost', { tag: '@release' }, () => {
  test.use({ losesPolicy: true });

  test('the same attempts do get out, and no marking is offered', async ({ page, target }) => {
    const program = new ProgramPage(page);
    await program.open('bully');
    await program.run(reachingFor(target.host));
    await expect.poll(() => [...target.reached].sort()).toEqual(ROADS);
    await button(page, 'Mark a class').click();
    await expect(page.getByRole('alert')).toContainText('can’t mark a class');
    await expect(button(page, 'Choose files')).toHaveCount(0);
  });
});
