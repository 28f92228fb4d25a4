import { COLOURS } from './file';
import type { Markup } from './markup';
import { escape } from './markup';

export interface Slides {
  title: string;
  /** The value of the page's `lang`. */
  locale: string;
  words: { back: string; forward: string };
  /** The first is shown at first. Each has the same number of slides. */
  views: { name: string; slides: Markup[] }[];
}

const STYLE = `
:root{${Object.entries(COLOURS)
  .map(([name, colour]) => `--${name}:${colour}`)
  .join(';')}}
body{display:grid;grid-template:minmax(0,1fr) auto/minmax(0,1fr);box-sizing:border-box;height:100vh;margin:0;padding:.4em .8em;background:var(--paper);color:var(--ink);font:min(2.4vw,3.3vh)/1.3 system-ui,sans-serif}
main{display:flex;flex-direction:column;user-select:none}
main>svg{flex:1;min-height:0;overflow:visible}
p{display:grid;place-items:center;min-height:3.9em;margin:0;text-align:center}
nav{display:flex;gap:.4em;align-items:center;font-size:max(12px,.6em)}
h1{flex:1;margin:0;color:var(--muted);font:inherit}
button{min-width:2.4em;padding:.4em .7em;border:1px solid var(--outline);border-radius:.5em;background:var(--surface);color:inherit;font:inherit}
[aria-pressed=true]{background:var(--ink);color:var(--on-solid)}`;

/** A clicker sends Page Down and Page Up, or arrows. Space and Enter belong to a focused button. */
const SCRIPT = `
const main = document.querySelector('main');
const [back, forward, ...viewButtons] = document.querySelectorAll('button');
const last = views[0].length - 1;
let view = 0, slide = 0;
function show(wanted = slide) {
  slide = Math.max(0, Math.min(last, wanted));
  main.innerHTML = views[view][slide].map((index) => pieces[index]).join('<');
  viewButtons.forEach((button, index) => button.setAttribute('aria-pressed', index === view));
}
back.onclick = () => show(slide - 1);
forward.onclick = main.onclick = () => show(slide + 1);
viewButtons.forEach((button, index) => (button.onclick = () => { view = index; show(); }));
onkeydown = (event) => {
  const onward = event.target === document.body ? 1 : undefined;
  const stride = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, ' ': onward, Enter: onward, End: last,
    PageUp: -1, ArrowLeft: -1, ArrowUp: -1, Home: -last }[event.key];
  if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(slide + stride);
};
show();`;

/** One HTML page that needs nothing else, and shows one slide at a time. */
export function slidesPage({ title, locale, words, views }: Slides): string {
  // Slides differ little, so each tag is stored once. With no "<" left, none can end the script.
  const pieces = new Map<string, number>();
  function indexOf(piece: string): number {
    if (!pieces.has(piece)) pieces.set(piece, pieces.size);
    return pieces.get(piece) as number;
  }
  const indexed = views.map(({ slides }) => slides.map((slide) => slide.split('<').map(indexOf)));
  return `<!doctype html>
<html lang="${locale}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${escape(title)}</title>
<style>${STYLE}</style>
<main aria-live="polite"></main>
<nav>
<h1>${escape(title)}</h1>
<button aria-label="${escape(words.back)}">‹</button>
<button aria-label="${escape(words.forward)}">›</button>
${views.map(({ name }) => `<button>${escape(name)}</button>`).join('\n')}
</nav>
<script>
const pieces = ${JSON.stringify([...pieces.keys()])};
const views = ${JSON.stringify(indexed)};${SCRIPT}
</script>
</html>
`;
}
