<script lang="ts">
  import { EditorView } from '@codemirror/view';
  import { onMount } from 'svelte';
  import { say } from '../../../lib/language.svelte';
  import { PROGRAM_WORDS } from '../../../locales/program/page';
  import { blameLine, pythonEditing } from './editor';

  interface Props {
    source: string;
    /** The line at which the program broke. */
    blamed?: number;
    onchange: (source: string) => void;
    onrun: () => void;
  }

  let { source, blamed, onchange, onrun }: Props = $props();

  const id = $props.id();
  const words = $derived(say(PROGRAM_WORDS));
  let box: HTMLElement;
  let view: EditorView;

  onMount(() => {
    const names = {
      'aria-labelledby': `${id}-name`,
      'aria-describedby': `${id}-keys`,
      tabindex: '0',
    };
    const extensions = [pythonEditing(onchange, onrun), EditorView.contentAttributes.of(names)];
    view = new EditorView({ parent: box, doc: source, extensions });
    return () => view.destroy();
  });

  $effect(() => {
    const { doc } = view.state;
    if (source !== doc.toString())
      view.dispatch({ changes: { from: 0, to: doc.length, insert: source } });
  });

  $effect(() => blameLine(view, blamed));
</script>

<span id="{id}-name" hidden>{words.editor}</span>
<div class="editor" translate="no" bind:this={box}></div>
<small id="{id}-keys" class="muted">{words.keys}</small>

<style>
  .editor {
    height: var(--editor-height);
    overflow: hidden;
    border: 1.5px solid var(--outline);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 0.875rem;
  }

  .editor:focus-within {
    outline: 3px solid var(--focus);
    outline-offset: -1px;
  }

  @media (pointer: coarse), (max-width: 30rem) {
    small {
      display: none;
    }
  }
</style>
