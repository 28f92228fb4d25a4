// A phone reads one language, so the build adds a copy of every script for each: `x.es.js` is `x.js`
// with only the Spanish of every `{ en, es, pt }`. index.html picks the copy.
import type { ESTree, Plugin } from 'vite';
import { parseSync, Visitor } from 'vite';
import type { Language, Localized } from '../shared/model/language.ts';
import { LANGUAGES } from '../shared/model/language.ts';

interface Span {
  start: number;
  end: number;
}

/** An object with exactly one value for each language. */
type Translated = Span & { values: Localized<Span> };

function translatedIn({ start, end, properties }: ESTree.ObjectExpression): Translated[] {
  const entries = properties.flatMap((property) =>
    property.type === 'Property' && !property.computed && !property.method && 'name' in property.key
      ? [[property.key.name, property.value]]
      : [],
  );
  const values = Object.fromEntries(entries);
  const exact = properties.length === LANGUAGES.length && LANGUAGES.every((key) => key in values);
  return exact ? [{ start, end, values }] : [];
}

/** In the order of the code, and without those that lie inside another. */
export function findTranslated(code: string): Translated[] {
  const found: Translated[] = [];
  const visitor = new Visitor({
    ObjectExpression(node) {
      if (node.start >= (found.at(-1)?.end ?? 0)) found.push(...translatedIn(node));
    },
  });
  visitor.visit(parseSync('chunk.js', code).program);
  return found;
}

/** The one value stands for every language, so that code which reads the others still runs. */
export function keepOnly(language: Language, code: string, found: Translated[]): string {
  const forAll = `(w=>({${LANGUAGES.map((key) => `${key}:w`).join()}}))`;
  const pieces = found.map(({ start, values }, index) => {
    const before = code.slice(found[index - 1]?.end ?? 0, start);
    return `${before}${forAll}(${code.slice(values[language].start, values[language].end)})`;
  });
  return pieces.join('') + code.slice(found.at(-1)?.end ?? 0);
}

export const oneLanguage: Plugin = {
  name: 'one-language',
  apply: 'build',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const names = new Set(chunks.map(({ fileName }) => fileName.split('/').at(-1)));
      for (const { fileName, code } of chunks) {
        const found = findTranslated(code);
        for (const language of LANGUAGES) {
          const copyOf = (name: string): string => name.replace(/js$/, `${language}.js`);
          const source = keepOnly(language, code, found).replace(/(?<=\/)[\w.-]+\.js\b/g, (name) =>
            names.has(name) ? copyOf(name) : name,
          );
          this.emitFile({ type: 'asset', fileName: copyOf(fileName), source });
        }
      }
    },
  },
  // Only names the app, for the script in index.html to load.
  transformIndexHtml: {
    order: 'post',
    handler: (html) =>
      html
        .replace(
          /<script type="module".*? src="(.*?)"><\/script>/,
          '<meta name="app" content="$1">',
        )
        .replaceAll(/<link rel="modulepreload".*?>/g, ''),
  },
};
