import type { JsonSlip } from './causes';
import { InvalidFile } from './problems';

const SPACE = /[ \t\r\n]*/y;
const TOKEN =
  // eslint-disable-next-line no-control-regex -- JSON forbids them inside strings
  /[{}[\]:,]|"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*){0,9999}"|true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}

/** Where a text stops being JSON. `JSON.parse` doesn't say, for slips as common as `[1, 2,]`. */
function offsetOfSlip(text: string): number {
  const closers: string[] = [];
  let wanted: 'value' | 'key' | ':' | ',' = 'value';
  let previous = '';
  for (let offset = 0; ; offset += previous.length) {
    offset += matchAt(SPACE, text, offset).length;
    const token = matchAt(TOKEN, text, offset);
    const closer = closers.at(-1);

    if (token === closer && (wanted === ',' || previous === '[' || previous === '{')) {
      closers.pop();
      wanted = ',';
    } else if (wanted === 'value' && (token === '[' || token === '{')) {
      closers.push(token === '[' ? ']' : '}');
      wanted = token === '[' ? 'value' : 'key';
    } else if (wanted === 'value' && /^[^\]}:,]/.test(token)) wanted = ',';
    else if (wanted === 'key' && token.startsWith('"')) wanted = ':';
    else if (wanted === ':' && token === ':') wanted = 'value';
    else if (wanted === ',' && token === ',' && closer) wanted = closer === ']' ? 'value' : 'key';
    else return offset;
    previous = token;
  }
}

function slipAt(text: string, offset: number): JsonSlip | undefined {
  const rest = text.slice(offset, offset + 40);
  if (/^[\]}]/.test(rest) && text.slice(0, offset).trimEnd().endsWith(',')) return 'trailing-comma';
  if (/^(\/[/*]|#)/.test(rest)) return 'comment';
  if (/^(['‘’“”]|[a-z]+\s*:)/i.test(rest)) return 'quotes';
  return /^[\0\uFFFD]/.test(rest) ? 'encoding' : undefined;
}

/** Throws `InvalidFile`, with the line and column. A byte-order mark is no error. */
export function parseJson(saved: string): unknown {
  const text = saved.replace(/^\uFEFF/, '');
  try {
    return JSON.parse(text);
  } catch {
    if (text.trim() === '') throw new InvalidFile([{ type: 'empty', path: [] }]);
    const offset = offsetOfSlip(text);
    const lines = text.slice(0, offset).split(/\r\n?|\n/);
    const place = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
    const cutShort = offset === text.length;
    const slip = slipAt(text, offset);
    throw new InvalidFile([{ type: 'bad-json', path: [], ...place, cutShort, slip }]);
  }
}
