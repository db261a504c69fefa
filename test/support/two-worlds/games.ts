// What the test must know of each game: its commands for common jobs, sensible checks, and the chains of moves that
// lead to its rarer commands.
import { LEVELS } from '../../../shared/games/ghostburn/ladder.ts';
import { ANN, BEN, GM } from './seats.ts';
import { isHidden } from './secrecy.ts';

const GHOSTBURN = {
  roll: 'rollGhostburnCheck',
  request: 'requestGhostburnCheck',
  askToRoll: 'askToRollGhostburnCheck',
  editSheet: 'editGhostburnSheet',
  deal: 'dealGhostburnDamage',
  harm: (characterId, amount) => ['damageGhostburnCharacters', { characterIds: [characterId], amount }],
  attack: ({ pick }) => ({ trick: pick(['Unarmed Strike', 'Single Shot']) }),
  check: ({ pick }) =>
    pick([
      { trick: pick(['Unarmed Strike', 'Single Shot', 'Convince', 'Frighten', 'Search', 'Dodge']) },
      { trick: pick(['Unarmed Strike', 'Single Shot', 'Grapple', 'Bluff', 'Dodge']) },
      { kind: 'BASIC', level: pick(LEVELS) },
    ]),
  difficulty: ({ pick }) => ({ kind: 'BASIC', level: pick(LEVELS) }),
  numbers: ({ pick, die }) =>
    pick([
      { threat: 4 + die(8) },
      { [pick(['wits', 'fort'])]: pick(LEVELS) },
      { marks: die(3) - 1 },
      { armour: [{ name: 'Vest', against: [pick(['SMALL_ARMS', 'BLADES', 'BLUNT_FORCE'])] }] },
    ]),
  telling: ['Partial Cover', 'Shaken', 'Off Guard', 'Prone', 'Partial Concealment'],
  ruledOut: { condition: 'Mute', check: { trick: 'Convince' } },

  *firstAid({ exact, pick, playedBy, characters, worldNow }) {
    const targetId = pick(characters((each) => !isHidden(each)))?.id;
    yield exact(GM, 'applyCondition', { name: 'Bleeding', characterIds: [targetId] });
    const characterId = pick(playedBy(ANN))?.id;
    const firstAid = { characterId, targetId, check: { trick: 'First Aid' } };
    yield exact(GM, 'rollGhostburnCheck', { ...firstAid, faces: [9, 8] });
    yield exact(ANN, 'giveGhostburnFirstAid', { seq: worldNow().state.seq });
  },

  *breakingFree({ exact }, secrets) {
    const [characterId, sourceId] = [secrets.ownId(), secrets.guardedId()];
    yield exact(GM, 'applyCondition', {
      name: 'Restrained',
      characterIds: [characterId],
      sourceId,
      ending: 'SCENE',
    });
    yield secrets.numbers(sourceId);
    yield exact(GM, 'endTurns');
    yield exact(GM, 'startTurns', { characterIds: [characterId] });
    yield exact(ANN, 'takeGhostburnAction', { characterId, action: 'BREAK_FREE' });
    yield exact(GM, 'endScene');
  },

  *stress({ exact, pick }, secrets) {
    const [characterId, observerId] = [secrets.ownId(), pick([secrets.guardedId(), secrets.hiddenId()])];
    yield exact(GM, 'applyCondition', {
      name: 'Stress',
      characterIds: [characterId],
      observerId,
      source: 'Convince',
    });
    yield secrets.numbers(observerId);
    yield exact(GM, 'endTurns');
    yield exact(GM, 'startTurns', { characterIds: [characterId] });
    yield exact(ANN, 'nextTurn');
    yield exact(GM, 'endTurns');
  },
};

const weaponOf = ({ pick }, roller) => pick(roller?.sheet.weapons ?? [])?.name;

const CHRONICLE = {
  roll: 'rollChronicleTest',
  request: 'requestChronicleTest',
  askToRoll: 'askToRollChronicleTest',
  editSheet: 'editChronicleSheet',
  deal: 'dealChronicleHit',
  harm: (characterId, amount) => ['harmChronicleCharacter', { characterId, amount, piercing: true }],
  attack: (random, roller) =>
    random.pick([
      { weapon: weaponOf(random, roller), ability: 'Fighting' },
      { ability: 'Persuasion', specialty: 'Charm' },
    ]),
  check: (random, roller) =>
    random.pick([
      CHRONICLE.attack(random, roller),
      { ability: 'Stealth' },
      { ability: 'Agility', specialty: 'Acrobatics', difficulty: 3 * random.die(4) },
    ]),
  difficulty: ({ die }) => ({ ability: 'Awareness', difficulty: 3 * die(4) }),
  numbers: ({ pick, die }) =>
    pick([
      { healthModifier: die(6) },
      { [pick(['damage', 'influence'])]: die(3) - 1 },
      { armour: [{ name: 'Mail', rating: pick([1, 3, 20]) }] },
      { editAbilities: [{ add: true, name: pick(['Awareness', 'Endurance', 'Will']), rank: 1 + die(3) }] },
    ]),
  telling: ['Dim light', 'Darkness', 'Injured', 'Wounded', 'Fatigued'],
  ruledOut: { condition: 'Defeated', check: { ability: 'Fighting' } },

  *waitingHit({ any, exact }, secrets) {
    yield exact(ANN, 'harmChronicleCharacter', { characterId: secrets.ownId(), amount: 4, piercing: true });
    yield any('takeChronicleHit', {}, ANN);
  },

  *destiny({ exact, pick, playedBy, worldNow }) {
    const [one, other] = pick([
      [ANN, BEN],
      [BEN, ANN],
    ]);
    const abilities = [{ name: 'Fighting', rank: 3, specialties: [{ name: 'Long Blades', rank: 2 }] }];
    const [characterId, rivalId] = [one, other].map((seatId) => pick(playedBy(seatId))?.id);
    for (const id of [characterId, rivalId])
      yield exact(GM, 'editChronicleSheet', {
        characterId: id,
        abilities,
        armour: [],
        destiny: 2,
        destinyMax: 2,
      });
    // Three of these dice fall short and four don't, so the point matters and is worth cancelling.
    const check = { ability: 'Fighting', specialty: 'Long Blades', difficulty: 15 };
    yield exact(GM, 'rollChronicleTest', { characterId, check, faces: [4, 4, 4, 4, 4] });
    const { seq } = worldNow().state;
    yield exact(one, 'useChronicleDestinyOnRoll', { seq, use: 'KEEP_BONUS_DIE' });
    yield exact(other, 'cancelChronicleDestiny', { seq, characterId: rivalId });
  },
};

export const GAME_MOVES = {
  GHOSTBURN: { ...GHOSTBURN, routines: [GHOSTBURN.firstAid, GHOSTBURN.breakingFree, GHOSTBURN.stress] },
  CHRONICLE: { ...CHRONICLE, routines: [CHRONICLE.waitingHit, CHRONICLE.destiny] },
};
