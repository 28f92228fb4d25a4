<!-- As wide as `--mask-width`, in the text’s colour. -->
<script lang="ts"></script>

<svg viewBox="0 0 64 30" aria-hidden="true">
  <path
    fill-rule="evenodd"
    d="M1 2q15 5 24 2 7-2 14 0 9 3 24-2 0 26-17 26-8 0-14-8-6 8-14 8Q1 28 1 2Zm9 11q4 9 16 5-5-9-16-5Zm44 0q-11-4-16 5 12 4 16-5Z"
  />
</svg>

<style>
  svg {
    flex: none;
    width: var(--mask-width, 1.5em);
    fill: currentColor;
  }
</style>
