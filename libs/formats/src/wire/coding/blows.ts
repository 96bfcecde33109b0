// Guesses what follows from a claim: the victim repeats its hits, and the standings add them up.
import { itemAt } from '../../invariant';
import type { Row } from '../layouts';
import { hit } from '../packet-fields';
import { columnsOf, listOf, otherColumns, SEAT_AT, stepsIn, valueIn, type Column } from './columns';
import { NO_ROW, type Draft } from './draft';

const CLAIM = columnsOf('claim', 'victim');
const CLAIM_OTHERS = otherColumns('claim');
const CLAIM_HITS = listOf('claim');

const DAMAGE = columnsOf('damage', 'attacker');
const DAMAGE_OTHERS = otherColumns('damage', DAMAGE);
const DAMAGE_HITS = listOf('damage');
const AMOUNT = itemAt(DAMAGE_HITS.first, Object.keys(hit.shape).indexOf('amount'));

const TALLY = columnsOf('standing', 'score', 'damageDealt', 'damageTaken');
const STANDING_OTHERS = otherColumns('standing', TALLY);
const SCORE = columnsOf('score', 'points');

export class BlowsModel {
  /** The last on each victim. A claim and a damage have their hits in the same place. */
  private readonly claims: (Row | undefined)[] = [];
  /** By seat, since its last standing. */
  private readonly dealt: number[] = [];
  private readonly taken: number[] = [];

  codeClaim(draft: Draft): void {
    draft.like(CLAIM_OTHERS, draft.before);
    draft.list(CLAIM_HITS, draft.before, 'neighbour');
    this.claims[stepsIn(draft.row, CLAIM.victim)] = draft.row;
  }

  codeDamage(draft: Draft): void {
    const { row, seat } = draft;
    const claim = this.claims[seat] ?? NO_ROW;
    draft.like(DAMAGE_OTHERS, draft.before);
    draft.near(DAMAGE.attacker, claim[SEAT_AT] ?? 0);
    draft.list(DAMAGE_HITS, claim, 'other');

    let steps = 0;
    for (let at = AMOUNT.at; at < row.length; at += DAMAGE_HITS.first.length) steps += row[at] ?? 0;
    this.taken[seat] = this.dealt[stepsIn(row, DAMAGE.attacker)] = steps / AMOUNT.stepsPerUnit;
  }

  /** `score` is the seat's last. */
  codeStanding(draft: Draft, score: Row): void {
    const { seat } = draft;
    draft.like(STANDING_OTHERS, draft.before);
    codeSum(draft, TALLY.score, draft.ticksSince(score) === 0 ? valueIn(score, SCORE.points) : 0);
    codeSum(draft, TALLY.damageDealt, this.dealt[seat] ?? 0);
    codeSum(draft, TALLY.damageTaken, this.taken[seat] ?? 0);
    this.dealt[seat] = this.taken[seat] = 0;
  }
}

function codeSum(draft: Draft, column: Column, added: number): void {
  draft.near(column, stepsIn(draft.before, column) + added * column.stepsPerUnit, Math.sign(added));
}
