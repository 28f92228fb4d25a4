/** Black on white, and no paper size: a page's content is narrower than A4 and Letter alike. */
export const STYLE = `
@page { margin: 14mm 15mm; }
body { max-width: 180mm; margin: 0 auto; color: #000; background: #fff; font: 10.5pt/1.35 Arial, sans-serif; overflow-wrap: anywhere; }
article + article { break-before: page; }
header { display: flex; gap: 1em; align-items: baseline; justify-content: space-between; border-bottom: 1.5pt solid; }
header b { flex: none; }
h1 { margin: 0; font-size: 15pt; }
h2 { display: flex; gap: 1em; justify-content: space-between; margin: 0 0 0.3em; font-size: 12pt; break-after: avoid; }
h2 small { flex: none; font-size: 8.5pt; font-weight: 400; }
p { margin: 0.25em 0; }
.written { white-space: pre-wrap; tab-size: 4; }
h1, p, li, b, span { unicode-bidi: plaintext; }
section { margin-top: 1.2em; }
section + section, .set-up { break-inside: avoid; }
figure, li { break-inside: avoid; }
figure { margin: 0.5em 0 0; }
svg { display: block; max-width: 100%; height: auto; max-height: 225mm; }
ol, ul { margin: 0.3em 0; padding-left: 1.6em; }
.questions > li { margin: 0.55em 0; }
.key .questions > li { margin: 0.15em 0; }
.set-up { display: flex; gap: 1em; align-items: center; }
.set-up div { flex: 1; }
.set-up svg { flex: none; }
.fill { display: flex; gap: 0.6em; align-items: baseline; }
.blank { display: block; flex: 1; min-width: 25mm; height: 1.5em; border-bottom: 0.5pt solid; }
.identity { margin-top: 0.8em; }
.boxes { padding: 0; list-style: none; }
.boxes li { display: flex; align-items: baseline; }
.boxes li::before { flex: none; width: 0.8em; height: 0.8em; margin-inline-end: 0.4em; border: 0.75pt solid; content: ''; }
.inline { display: flex; flex-wrap: wrap; gap: 0.2em 1.1em; }
.steps { columns: 2; column-gap: 2.5em; font-size: 9pt; list-style: decimal; }
.note { font-size: 9pt; }
@media screen { body { padding: 2em 1em; } article + article { margin-top: 4em; } }
`;
