// Pages run on Safari 15.4. The build rewrites newer syntax, and tsconfig's `lib` has no built-in
// after ES2023. This is the lint rule for what both let through.

const NEWER_MEMBERS = [
  ...['toSorted', 'toReversed', 'toSpliced', 'groupBy', 'fromAsync', 'withResolvers'],
  ...['isWellFormed', 'toWellFormed', 'canParse', 'requestSubmit', 'showPicker', 'showPopover'],
  ...['togglePopover', 'checkVisibility', 'startViewTransition', 'adoptedStyleSheets', 'roundRect'],
];
const NEWER_GLOBALS = [
  ...['Iterator', 'requestIdleCallback', 'OffscreenCanvas'],
  ...['CompressionStream', 'DecompressionStream'],
];
const NEWER_STYLES = String.raw`@container|\dcq[whib]|subgrid|color-mix|light-dark|@scope`;

const SELECTORS = [
  `MemberExpression[property.name=/^(${NEWER_MEMBERS.join('|')})$/]`,
  'CallExpression[callee.property.name="with"][arguments.length=2]',
  'MemberExpression[object.name="AbortSignal"][property.name=/^(any|timeout)$/]',
  `Identifier.callee[name=/^(${NEWER_GLOBALS.join('|')})$/]`,
  'MemberExpression[object.name="Iterator"]',
  String.raw`Literal[regex.pattern=/\(\?<[=!]/]`,
  'Literal[regex.flags=/v/]',
  'SvelteAttribute[key.name=/^popover/]',
  `SvelteStyleElement > SvelteText[value=/${NEWER_STYLES}/]`,
];

export const NEWER_THAN_OLDEST_BROWSER = SELECTORS.map((selector) => ({
  selector,
  message: 'This is, or holds, something that Safari 15.4 lacks: see scripts/oldest-browser.js.',
}));
