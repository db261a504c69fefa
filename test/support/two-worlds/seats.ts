// Who is at the table. A seat's id holds the position of the entry that made it.
export const [GM, ANN, BEN, CY] = ['seat-1', 'seat-2', 'seat-3', 'seat-4'];

/** Ann plays and Cy watches. Neither may be able to tell the worlds apart. Ben is a player with secrets of his own. */
export const OBSERVERS = [ANN, CY];
