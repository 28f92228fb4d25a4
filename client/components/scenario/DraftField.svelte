<script lang="ts">
  import type { ScenarioDraft } from './draft';
  import { textOf, withText } from './draft';
  import type { TypedField } from './typed-fields';

  interface Props {
    label: string;
    /** For a reader who cannot see what the field stands under. */
    fullLabel?: string;
    help?: string;
    field: TypedField;
    draft: ScenarioDraft;
    onchange: (draft: ScenarioDraft) => void;
  }

  let { label, fullLabel, help, field, draft, onchange }: Props = $props();

  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <input
    {id}
    autocomplete="off"
    spellcheck="false"
    aria-label={fullLabel}
    aria-invalid={field.name in draft.unread}
    aria-describedby={help && `${id}-help`}
    value={textOf(draft, field)}
    onchange={({ currentTarget }) => onchange(withText(draft, field, currentTarget.value))}
  />
  {#if help}<small id="{id}-help" class="muted">{help}</small>{/if}
</div>
