<script lang="ts">
  import LanguagePicker from '../../controls/LanguagePicker.svelte';
  import { say } from '../../lib/language.svelte';
  import { PROJECTOR_WORDS } from '../../locales/projector';

  /** Left on one of these controls, the clicker's keys would work it instead of the replay. */
  function releaseFocus({ target }: Event): void {
    if (target instanceof HTMLElement) target.blur();
  }

  function fillScreen(event: Event): void {
    void document.documentElement.requestFullscreen();
    releaseFocus(event);
  }
</script>

<div class="row" onchange={releaseFocus}>
  <LanguagePicker />
  {#if document.fullscreenEnabled}
    <button class="small" onclick={fillScreen}>{say(PROJECTOR_WORDS).fullScreen}</button>
  {/if}
</div>
