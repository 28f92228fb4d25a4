// A browser that translates a page swaps each text node for a <font> element. Svelte would go on
// changing and removing the node that it made, and the translation would stay as it first was.
// So the node is put back, empty, and its translation goes as soon as Svelte touches it.

const translated = new WeakMap<Node, { translation: Element; text: string }>();
const claimed = new WeakSet<Node>();
const observer = new MutationObserver((changes) => {
  changes.forEach(follow);
  // These are only what `follow` did.
  observer.takeRecords();
});

function isNewTranslation(node: Node | null): node is Element {
  return node?.nodeName === 'FONT' && node.isConnected && !claimed.has(node);
}

function putBack(node: Text, translation: Element): void {
  translated.set(node, { translation, text: node.data });
  claimed.add(translation);
  node.data = '';
  translation.before(node);
  observer.observe(node, { characterData: true });
}

function dropTranslation(node: Node): void {
  translated.get(node)?.translation.remove();
  translated.delete(node);
}

function follow(change: MutationRecord): void {
  if (change.type === 'characterData') return dropTranslation(change.target);
  for (const node of change.removedNodes) {
    if (!(node instanceof Text)) continue;
    const near = [...change.addedNodes, change.previousSibling, change.nextSibling];
    const translation = node.data && !node.isConnected && near.find(isNewTranslation);
    // One that was only moved needs its words again.
    node.data ||= translated.get(node)?.text ?? '';
    dropTranslation(node);
    if (translation) putBack(node, translation);
  }
}

export function surviveTranslation(): void {
  observer.observe(document.body, { childList: true, subtree: true });
}
