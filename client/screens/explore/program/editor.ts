import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { pythonLanguage } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import type { Extension } from '@codemirror/state';
import { StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--announce)', fontWeight: '600' },
  { tag: tags.string, color: 'var(--reply)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--ask)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  {
    tag: [tags.function(tags.definition(tags.variableName)), tags.definition(tags.className)],
    fontWeight: '700',
  },
]);

const THEME = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'ui-monospace, Menlo, Consolas, monospace', lineHeight: '1.5' },
  '.cm-content': { padding: '0.5em 0', caretColor: 'var(--ink) !important' },
  '.cm-gutters': { border: '0', background: 'var(--sunken)', color: 'var(--muted)' },
  '.blamed': { background: 'var(--wrong-soft)', boxShadow: 'inset 3px 0 var(--wrong)' },
});

const blame = StateEffect.define<number | undefined>();

/** An edit takes the mark away: the line may have been put right. */
const blamedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged }) {
    const effect = effects.find((one) => one.is(blame));
    if (effect?.value !== undefined)
      return Decoration.set(Decoration.line({ class: 'blamed' }).range(effect.value));
    return effect || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function blameLine(view: EditorView, number: number | undefined): void {
  const { doc } = view.state;
  const from = number && number <= doc.lines ? doc.line(number).from : undefined;
  const scroll =
    from === undefined ? [] : [EditorView.scrollIntoView(from, { y: 'nearest', yMargin: 60 })];
  view.dispatch({ effects: [blame.of(from), ...scroll] });
}

/** Python, with no completion: the names to learn are few, and are beside the editor. */
export function pythonEditing(onchange: (source: string) => void, onrun: () => void): Extension {
  const run = (): boolean => {
    onrun();
    return true;
  };
  return [
    pythonLanguage,
    indentUnit.of('    '),
    indentOnInput(),
    bracketMatching(),
    lineNumbers(),
    history(),
    keymap.of([{ key: 'Mod-Enter', run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    syntaxHighlighting(COLOURS),
    THEME,
    blamedLine,
    EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && onchange(state.doc.toString()),
    ),
  ];
}
