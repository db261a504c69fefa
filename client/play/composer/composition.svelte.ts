import type { Circumstances } from '../../../shared/checks/schema.ts';
import type { Visibility } from '../../../shared/session/vocabulary.ts';
import { Stored } from '../../stored.svelte.ts';
import type { Table } from '../../table/table.svelte.ts';
import { editable, inPlay, isOpen, plays } from '../cast.ts';

/** What is set besides who rolls and what they do. */
export interface Options extends Circumstances {
  label: string;
  visibility: Visibility;
}

interface Draft extends Options {
  /** Undefined until it is chosen: then it depends on the game, and on whether there is a party. */
  asking?: boolean;
  realDice: boolean;
  /** Undefined until it is chosen: then it is the viewer's first character. */
  characterId?: string | null;
  /** Null asks the whole party, whoever is in it by then. */
  askedIds: string[] | null;
  /** Each roller's own, since a check may name their weapon. */
  checks: Record<string, unknown>;
}

const FOR_ONE_ROLL = { extras: [], waive: [], label: '' };
const BLANK: Draft = {
  ...FOR_ONE_ROLL,
  realDice: false,
  askedIds: null,
  checks: {},
  targetId: null,
  hideDifficulty: false,
  visibility: 'PUBLIC',
};

/** The check being set up. It outlasts a reload, and forgets characters who have left play. */
export class Composition {
  readonly #table: Table;
  readonly #stored: Stored<Draft>;

  constructor(table: Table) {
    this.#table = table;
    this.#stored = new Stored(`check.${table.view.id}.${table.viewer.seatId}`, BLANK, sessionStorage);
  }

  // Derived, so that choosing another check doesn't go through the cast again.
  readonly #characterId = $derived.by(() => this.#stored.value.characterId);
  readonly #targetId = $derived.by(() => this.#stored.value.targetId);

  readonly asking: boolean = $derived.by(() => {
    const { isGm, ui, view } = this.#table;
    const { asking, characterId } = this.#stored.value;
    const asksFirst = ui.gmStartsAsking === true && characterId === undefined;
    return isGm && (asking ?? (asksFirst && inPlay(view).some(({ npc }) => !npc)));
  });

  get mayUseRealDice(): boolean {
    return this.#table.view.settings.realDice || this.#table.isGm;
  }

  /** Whether this person enters the faces of their own dice, for requests too. */
  get realDice(): boolean {
    return this.#stored.value.realDice && this.mayUseRealDice;
  }

  readonly roller = $derived.by(() => {
    const characterId = this.#characterId;
    if (this.asking) return this.asked.length === 1 ? (this.asked[0] ?? null) : null;
    if (characterId === null) return null;
    const own = editable(this.#table).filter(isOpen);
    const usual = own.find(({ id, npc }) => !npc && plays(this.#table, id));
    return own.find(({ id }) => id === characterId) ?? usual ?? null;
  });

  /** Those whom a GM can ask: the party, and NPCs in a player's hands. */
  get askable() {
    return inPlay(this.#table.view)
      .filter(isOpen)
      .filter(({ npc, borrowerId }) => !npc || borrowerId !== null);
  }

  get asked() {
    const { askedIds } = this.#stored.value;
    return this.askable.filter(({ id, npc }) => askedIds?.includes(id) ?? !npc);
  }

  readonly target = $derived.by(
    () => inPlay(this.#table.view).find(({ id }) => id === this.#targetId) ?? null,
  );

  get #owner(): string {
    return this.asking ? 'asked' : (this.roller?.id ?? 'nobody');
  }

  get check(): unknown {
    return this.#stored.value.checks[this.#owner] ?? this.#table.ui.defaultCheck;
  }

  set check(check: unknown) {
    this.edit({ checks: { ...this.#stored.value.checks, [this.#owner]: check } });
  }

  get options(): Options {
    const { extras, waive, hideDifficulty, label, visibility } = this.#stored.value;
    const { isGm } = this.#table;
    return {
      targetId: this.target?.id ?? null,
      extras,
      waive: isGm ? waive : [],
      hideDifficulty: isGm && hideDifficulty,
      label,
      visibility: this.asking && visibility === 'SECRET' ? 'BLIND' : visibility,
    };
  }

  /** All that a preview depends on, if this character rolls. */
  choicesFor(characterId: string | null) {
    const { label, ...circumstances } = this.options;
    return { characterId, check: this.check, ...circumstances };
  }

  edit(edits: Partial<Draft>): void {
    // A difficulty that was hidden for a request is not hidden for the GM's own rolls after it.
    const reopened = this.asking && edits.asking === false ? { hideDifficulty: false } : {};
    this.#stored.value = { ...this.#stored.value, ...reopened, ...edits };
  }

  /** Edits, and brings the composer into view. */
  show(edits: Partial<Draft>): void {
    this.edit(edits);
    this.#table.area = 'roll';
  }

  /** Drops what was meant for the roll just made. */
  spend(): void {
    this.edit(FOR_ONE_ROLL);
    this.check = this.#table.ui.afterRoll?.(this.check) ?? this.check;
  }

  reset(): void {
    const { asking, realDice, characterId, checks } = this.#stored.value;
    this.#stored.value = { ...BLANK, asking, realDice, characterId, checks };
    this.check = this.#table.ui.defaultCheck;
  }
}
