import { download } from '../../lib/download';

const STYLE = `
  body { max-width: 40rem; margin: 1rem auto; padding: 0 1rem; font: 1rem/1.4 system-ui, sans-serif }
  article { margin-block: 1.5rem; padding-left: 0.8rem; border-left: 4px solid #c2410c }
  p, h3 { margin-block: 0.4rem }`;

/** Saves a part of the page as a file that reads on its own, with no network. */
export function savePage(content: Element, title: string, fileName: string): void {
  const page = document.implementation.createHTMLDocument(title);
  const made = (tag: string, properties: object): Element =>
    Object.assign(page.createElement(tag), properties);
  page.documentElement.lang = document.documentElement.lang;
  page.head.append(
    made('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    made('style', { textContent: STYLE }),
  );
  page.body.append(made('h1', { textContent: title }), content.cloneNode(true));
  const html = `<!doctype html><meta charset="utf-8">${page.documentElement.outerHTML}`;
  download(fileName, new Blob([html], { type: 'text/html' }));
}
