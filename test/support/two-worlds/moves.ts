// Moves that are made alike in both worlds. Input comes from a command's schema, and is then aimed so that most of
// it is accepted: a player mostly acts for their own characters, on a recent roll, with a check that makes sense.
import { addApiSeat, reseat, takeSeat } from '../../../shared/features/seats/commands.ts';
import { importSession, restartDice } from '../../../shared/features/transfer/commands.ts';
import { importCharacter } from '../../../shared/features/transfer/import-character.ts';
import { addWebhook, removeWebhook } from '../../../shared/features/webhooks/commands.ts';
import { makeCharacterFile } from '../../../shared/features/transfer/character-file.ts';
import { COMMANDS, gameOf } from '../../../shared/session.ts';
import { fairnessAt } from '../archives.ts';
import { GAME_MOVES } from './games.ts';
import { ANN, BEN, CY, GM } from './seats.ts';
import { characterIn, isHidden, plays } from './secrecy.ts';

/** The server calls these itself, so no feature lists them. */
const UNLISTED = [
  takeSeat,
  addApiSeat,
  reseat,
  addWebhook,
  removeWebhook,
  importCharacter,
  importSession,
  restartDice,
];

export const commandsOf = (game) => [...COMMANDS, ...UNLISTED, ...gameOf({ game }).commands];

/** `worldNow` gives the world whose ids the next move uses. The other world may have nothing by those ids. */
export function moveMaker(game, random, worldNow) {
  const { chance, die, pick, inputFor } = random;
  const commands = new Map(commandsOf(game).map((command) => [command.name, command]));
  const gameMoves = GAME_MOVES[game];
  const characters = (isWanted = () => true) => worldNow().state.characters.filter(isWanted);
  const playedBy = (seatId) => characters((each) => (seatId === GM ? each.npc : plays(seatId, each)));
  const recentRoll = () =>
    pick(
      worldNow()
        .events.filter(({ roll }) => roll)
        .slice(-die(3)),
    );

  function seatFor({ who }) {
    if (who === 'HOST') return null;
    if (who === 'GM') return chance(95) ? GM : pick([ANN, CY]);
    return chance(3) ? CY : pick([ANN, ANN, ANN, GM, GM, BEN]);
  }

  /** A move with exactly this input. */
  const exact = (seatId, name, input = {}) => ({
    seatId,
    command: commands.get(name),
    input,
    luck: die(1e6),
  });

  const plan = () => ({
    party: characters((each) => each.status === 'ACTIVE' && chance(each.npc ? 25 : 80)).map(({ id }) => ({
      characterId: id,
    })),
    legs: Array.from({ length: 1 + die(3) }, () => ({ name: random.word(), distance: die(12) })),
  });

  const spareSeat = () => ({ seatId: pick(worldNow().state.seats.slice(4))?.id ?? 'nobody' });

  /** What a schema can't tell of these commands. */
  const AIMS = {
    setRole: spareSeat,
    removeSeat: spareSeat,
    reseat: spareSeat,
    removeWebhook: () => ({ id: pick(worldNow().state.webhooks)?.id }),
    setDiscordPing: () => ({ discordUserId: String(1e17 + die(9) * 1e9) }),
    importCharacter: () => ({
      file: makeCharacterFile(game, pick(characters(({ npc }) => !npc)) ?? { conditions: [], sheet: null }),
    }),
    deleteConditionDefinition: () => ({ name: pick(worldNow().state.customConditions)?.name }),
    startJourney: () => ({ plan: plan(), hideRoad: chance(60) }),
    editJourney: () => ({ plan: { ...worldNow().state.journey?.plan, hoursPerDay: 6 + die(8) } }),
    saveScene: () => ({
      cast: characters(({ npc }) => npc && chance(30)).map(({ id }) => ({ characterId: id })),
    }),
    deleteCharacter: (seatId) => (seatId === GM ? {} : { characterId: playedBy(seatId).at(-1)?.id }),
    deleteFavourite: (seatId) =>
      chance(80) && { id: worldNow().state.favourites.find((each) => each.seatId === seatId)?.id },
    revealRoll(seatId) {
      const unseen = worldNow().events.filter(({ roll }) => roll && roll.visibility !== 'PUBLIC');
      return { seq: pick(unseen.filter((each) => chance(20) || each.seatId === seatId).slice(-3))?.seq ?? 1 };
    },
    editForecast: () => ({ day: pick(worldNow().state.forecast)?.day }),
    takeChronicleHit(seatId) {
      const victim = pick(playedBy(seatId).filter(({ sheet }) => sheet.hits.length > 0));
      return victim && { characterId: victim.id, hitId: pick(victim.sheet.hits).id };
    },
    undo: (seatId) => ({
      seq: pick(
        worldNow()
          .events.filter((each) => each.undoable && (seatId === GM || each.seatId === seatId))
          .slice(-3),
      )?.seq,
    }),
  };

  function aimCheck(input, seatId) {
    const { requests } = worldNow().state;
    const request = pick(requests.filter(({ characterIds }) => characterIds.includes(input.characterId)));
    if (request && 'answering' in input && chance(60))
      return { answering: request.id, check: null, targetId: null };
    const roller = characterIn(worldNow(), input.characterId ?? input.characterIds?.[0]);
    const target = pick(characters((each) => each.npc && (seatId === GM || !isHidden(each))));
    return {
      answering: null,
      check: gameMoves.check(random, roller),
      targetId: chance(85) ? target?.id : null,
      visibility: pick(['PUBLIC', 'PUBLIC', input.visibility]),
      extras: chance(25) ? input.extras : [],
    };
  }

  /** A made-up move. `given` replaces parts of its input. */
  function any(name, given = {}, seatId = seatFor(commands.get(name))) {
    const command = commands.get(name);
    const { shape } = command.input;
    const input = inputFor(command, worldNow());
    if (chance(90)) {
      const own = pick(playedBy(seatId))?.id;
      if (seatId !== GM && shape.characterId) input.characterId = own;
      if (seatId !== GM && shape.characterIds) input.characterIds = [own];
      if (shape.seq) input.seq = recentRoll()?.seq ?? 1;
      if (shape.check && chance(85)) Object.assign(input, aimCheck(input, seatId));
      if (shape.fairness && chance(20)) input.fairness = fairnessAt(worldNow(), seatId);
    }
    return exact(seatId, name, { ...input, ...AIMS[name]?.(seatId), ...given });
  }

  return { ...random, ...gameMoves, commands, worldNow, characters, playedBy, plan, exact, any };
}
