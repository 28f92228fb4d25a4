<script lang="ts">
  import { CODE_ALPHABET, CODE_LENGTH, normalizeCode } from '../../../shared/protocol/room-code';
  import { goTo } from '../../lib/address';
  import { describeFailure } from '../../lib/failure';
  import { listOf, say } from '../../lib/language.svelte';
  import { roomExists } from '../../lib/rooms';
  import { HOME_WORDS } from '../../locales/home';

  const words = $derived(say(HOME_WORDS));
  let typed = $state('');
  /** A function, so that the text follows a change of language. */
  let problem = $state<() => string>();

  async function findProblem(code: string): Promise<(() => string) | undefined> {
    if (code.length !== CODE_LENGTH) return () => words.wrongLength(CODE_LENGTH);
    const strangers = [...new Set(code)].filter((character) => !CODE_ALPHABET.includes(character));
    if (strangers.length > 0) return () => words.neverUsed(listOf(strangers));
    try {
      return (await roomExists(code)) ? undefined : () => words.noSuchRoom(code);
    } catch (error) {
      return () => describeFailure(error);
    }
  }

  async function join(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const code = normalizeCode(typed);
    problem = await findProblem(code);
    if (!problem) goTo(`join/${code}`);
  }
</script>

<form onsubmit={join}>
  <input
    aria-label={words.roomCode}
    aria-describedby="code-help"
    aria-invalid={problem !== undefined}
    placeholder={'·'.repeat(CODE_LENGTH)}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
    enterkeyhint="go"
    bind:value={typed}
    oninput={() => (problem = undefined)}
  />
  <button>{words.join}</button>
</form>
{#if problem}<p class="problem" role="alert">{problem()}</p>{/if}

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.5rem;
  }

  input {
    padding: 0;
    font-size: 1.4rem;
    font-weight: 700;
    letter-spacing: 0.15em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
