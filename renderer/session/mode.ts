/** Which map the window shows: as designed, as the party left it, or in play. */
export type Showing = 'design' | 'as-left' | 'play';

/** Each of those can be seen as the players see it. Writing shows the design as a document. */
export type Mode = 'write' | Showing | `${Showing} as players`;

export function modeOf(showing: Showing, asPlayers: boolean): Mode {
  return asPlayers ? `${showing} as players` : showing;
}

export function showingOf(mode: Mode): Showing {
  if (mode.startsWith('play')) return 'play';
  return mode.startsWith('as-left') ? 'as-left' : 'design';
}
