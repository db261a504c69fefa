import { isDeadIn } from '../../../shared/features/characters/standing.ts';
import type { Table } from '../../table/table.svelte.ts';
import { editable, inPlay, isOpen, plays } from '../characters/cast.ts';
import { Form, Memory, type Cast, type Recent } from './memory.svelte.ts';

const RECENT_KEPT = 30;

/** The check being set up, and the answers to requests. It forgets characters who have left play. */
export class Composition {
  readonly #table: Table;
  readonly #memory: Memory;

  constructor(table: Table) {
    this.#table = table;
    this.#memory = new Memory(table);
  }

  // Derived, so that choosing another check doesn't go through the cast again.
  readonly #characterId = $derived.by(() => this.#memory.kept.characterId);
  readonly #targetId = $derived.by(() => this.#memory.kept.targetId);

  readonly asking: boolean = $derived.by(() => {
    const { isGm, ui, view } = this.#table;
    const { asking, characterId } = this.#memory.kept;
    const asksFirst = ui.gmStartsAsking === true && characterId === undefined;
    return isGm && (asking ?? (asksFirst && inPlay(view).some(({ npc }) => !npc)));
  });

  get mayUseRealDice(): boolean {
    return this.#table.view.settings.realDice || this.#table.isGm;
  }

  /** Whether this person enters the faces of their own dice, for requests too. */
  get realDice(): boolean {
    return this.#memory.kept.realDice && this.mayUseRealDice;
  }

  set realDice(realDice: boolean) {
    this.#memory.keep({ realDice });
  }

  readonly roller = $derived.by(() => {
    const characterId = this.#characterId;
    if (this.asking) return this.asked.length === 1 ? (this.asked[0] ?? null) : null;
    if (characterId === null) return null;
    const own = editable(this.#table).filter(isOpen);
    const played = own.filter(({ id, npc }) => !npc && plays(this.#table, id));
    const usual = played.find((each) => !isDeadIn(this.#table.ui.rules, each)) ?? played[0];
    return own.find(({ id }) => id === characterId) ?? usual ?? null;
  });

  /** Those whom a GM can ask: the living of the party, and NPCs in a player's hands. */
  get askable() {
    return inPlay(this.#table.view)
      .filter(isOpen)
      .filter((character) => !isDeadIn(this.#table.ui.rules, character))
      .filter(({ npc, borrowerId }) => !npc || borrowerId !== null);
  }

  get asked() {
    const { askedIds } = this.#memory.kept;
    return this.askable.filter(({ id, npc }) => askedIds?.includes(id) ?? !npc);
  }

  readonly target = $derived.by(
    () => inPlay(this.#table.view).find(({ id }) => id === this.#targetId) ?? null,
  );

  /** The form in the composer. Each roller has their own check, since it may name their weapon. */
  readonly form: Form = $derived.by(() => {
    const keys = this.asking
      ? { options: 'request', check: 'request' }
      : { options: 'own', check: this.roller?.id ?? 'nobody' };
    return new Form(this.#table, this.#memory, keys);
  });

  /** A character's choices for one request, which its prompt, its dialog and the tally all use. */
  answerTo(requestId: string, characterId: string): Form {
    const key = `${requestId} ${characterId}`;
    return new Form(this.#table, this.#memory, { options: key, check: key });
  }

  get check(): unknown {
    return this.form.check ?? this.#table.ui.defaultCheck;
  }

  /** All that a preview depends on, if this character rolls. */
  choicesFor(
    characterId: string | null,
    { check, options }: Pick<Form, 'check' | 'options'> = this.form,
  ): Recent['choices'] {
    const { isGm, ui } = this.#table;
    return {
      characterId,
      targetId: this.target?.id ?? null,
      check: check ?? ui.defaultCheck,
      extras: options.extras,
      // A co-GM who is made a player again still has these in their tab.
      waive: isGm ? options.waive : [],
      hideDifficulty: isGm && options.hideDifficulty,
      visibility: options.visibility,
    };
  }

  /** The latest first. */
  get recent(): Recent[] {
    return this.#memory.kept.recent;
  }

  addRecent(roll: Recent): void {
    const others = this.recent.filter(
      ({ name, choices }) => name !== roll.name || choices.characterId !== roll.choices.characterId,
    );
    this.#memory.keep({ recent: [roll, ...others].slice(0, RECENT_KEPT) });
  }

  edit(edits: Partial<Cast>): void {
    this.#memory.keep(edits);
  }

  /** Edits, and brings the composer into view. */
  show(edits: Partial<Cast>): void {
    this.edit(edits);
    this.#table.area = 'roll';
  }

  startAfresh(): void {
    this.form.clear();
    this.edit({ askedIds: null, targetId: null });
  }
}
