// Who is meant to be hidden. The test says so for itself, since the features' declarations are what it checks.

export const isHidden = ({ hidden, status }) => hidden || status === 'TEMPLATE';

export const plays = (seatId, { ownerId, borrowerId }) => ownerId === seatId || borrowerId === seatId;

/** In sight, but with numbers that this seat may not see. */
export const isGuarded = (character, seatId) =>
  !isHidden(character) && character.numbersHidden && !plays(seatId, character);

export const characterIn = ({ state }, id) => state.characters.find((each) => each.id === id);
