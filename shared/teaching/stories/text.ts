/** A stretch of a `StoryText`. */
export type Piece =
  { type: 'plain' | 'new-word'; text: string } | { type: 'message'; kind: string; detail?: string };

export function piecesOf(text: string): Piece[] {
  return text
    .split(/(\{.+?\}|\*.+?\*)/)
    .filter(Boolean)
    .map((piece) => {
      if (piece.startsWith('*')) return { type: 'new-word', text: piece.slice(1, -1) };
      const [, kind, detail] = /^\{(\S+)(?: (.+))?\}$/.exec(piece) ?? [];
      return kind ? { type: 'message', kind, detail } : { type: 'plain', text: piece };
    });
}
