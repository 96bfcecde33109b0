<!-- Who is on which team and how strong each is, with the button that evens them out. -->
<script setup lang="ts">
import { Bot, Scale } from '@lucide/vue';
import { itemAt, teamFiguresOf, type BalanceInput, type Catalog } from '@podbay/formats';
import { computed, nextTick, useTemplateRef } from 'vue';
import { useAction } from '../kit/action';
import NoticeBox from '../kit/NoticeBox.vue';
import { capitalised } from '../kit/words';
import { freshBalance, useBalance } from './api';
import { stepped } from './seats';
import { sidesFor, type Member } from './teams';

const { members, usualTeams, catalog } = defineProps<{
  members: Member[];
  /** The scenario's. */
  usualTeams: string[];
  catalog: Catalog;
}>();
const emit = defineEmits<{ assign: [teams: string[]] }>();

const board = useTemplateRef('board');
const action = useAction();
const sides = computed(() => sidesFor(members, usualTeams, catalog));
const lineUp = computed((): BalanceInput => ({
  teams: sides.value.teams.map(({ name }) => name),
  pilots: members.map(({ pilotId, bot, vehicle }) => ({ pilotId, bot, vehicle })),
}));
const { data: balance, error } = useBalance(() => lineUp.value);

const cards = computed(() => {
  const { teams, chosen } = sides.value;
  const strengths = chosen.flatMap((team, index) => {
    const strength = balance.value?.pilots[index];
    return strength ? [{ ...strength, team }] : [];
  });
  return teams.map(({ name, hex }) => ({
    name,
    hex,
    next: stepped(lineUp.value.teams, name, 1),
    figures: balance.value && teamFiguresOf(name, strengths),
    crew: members
      .map((member, index) => ({ ...member, index, strength: strengths[index] }))
      .filter(({ index }) => itemAt(chosen, index) === name),
  }));
});

async function evenOut(): Promise<void> {
  const asked = lineUp.value;
  const { pilots } = await freshBalance(asked);
  if (JSON.stringify(asked) !== JSON.stringify(lineUp.value)) return;
  emit(
    'assign',
    pilots.map(({ team }) => team),
  );
}

/** Everyone else is held where they are, or one with no team would cross over to make room. */
async function move(index: number, team: string): Promise<void> {
  emit('assign', sides.value.chosen.with(index, team));
  await nextTick();
  board.value?.querySelector<HTMLElement>(`[data-member="${index}"]`)?.focus();
}
</script>

<template>
  <section ref="board" class="board padded" aria-label="Teams">
    <header class="row">
      <h3 class="eyebrow">Teams</h3>
      <p class="small muted">Press a pilot to move them across.</p>
      <button class="button accent" :disabled="members.length < 2" @click="action.run(evenOut)">
        <Scale />Balance teams
      </button>
    </header>
    <NoticeBox v-if="error" tone="bad" role="alert">{{ error.message }}</NoticeBox>
    <div class="cards">
      <div
        v-for="{ name, hex, next, figures, crew } in cards"
        :key="name"
        class="card"
        role="group"
        :aria-label="`Team ${name}`"
        :style="{ '--paint': hex }"
      >
        <div class="head">
          <bdi class="name">{{ capitalised(name) }}</bdi>
          <dl>
            <div>
              <dt class="eyebrow">Avg rating</dt>
              <dd>{{ figures?.averageRating ?? '–' }}</dd>
            </div>
            <div>
              <dt class="eyebrow">Tons</dt>
              <dd>{{ figures?.tons ?? '–' }}</dd>
            </div>
          </dl>
        </div>
        <button
          v-for="member in crew"
          :key="member.index"
          class="member"
          :data-member="member.index"
          :title="`Move to ${next}`"
          @click="move(member.index, next)"
        >
          <Bot v-if="member.bot" class="muted" />
          <bdi>{{ member.name }}</bdi>
          <template v-if="member.strength">
            <span class="muted">{{ member.strength.rating }}</span>
            <span class="muted">{{ member.strength.tons }} t</span>
          </template>
        </button>
        <p v-if="crew.length === 0" class="small muted nobody">Nobody is on this team.</p>
      </div>
    </div>
  </section>
</template>

<style scoped>
.board {
  display: grid;
  gap: 0.7rem;
  padding-top: 0.7rem;
  border-bottom: 1px solid var(--line);
}

header p {
  flex: 1;
}

.cards {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(16rem, 100%), 1fr));
  gap: 0.7rem;
}

.card {
  border-left: 4px solid var(--paint, var(--edge));
  background: var(--well);
}

.head {
  display: flex;
  gap: 1rem;
  align-items: center;
  justify-content: space-between;
  padding: 0.5rem 0.8rem;
  background: color-mix(in srgb, var(--paint, var(--edge)) 12%, var(--well));
}

.name,
dd {
  font-family: var(--font-display);
  font-size: 1.3rem;
  font-weight: 700;
  line-height: 1.15;
  overflow-wrap: anywhere;
}

dl {
  display: flex;
  flex: none;
  gap: 1.2rem;
  text-align: right;
}

dt {
  font-size: 0.7rem;
  letter-spacing: 0.1em;
}

.member {
  display: flex;
  gap: 0.5rem;
  align-items: center;
  width: 100%;
  min-height: var(--control-height);
  padding: 0 0.8rem;
  border: 0;
  border-top: 1px solid var(--line);
  background: none;
  cursor: pointer;

  &:hover {
    background: var(--raised);
  }

  &:focus-visible {
    outline-offset: -2px;
  }

  bdi {
    margin-right: auto;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span {
    flex: 0 0 3rem;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
}

.nobody {
  padding: 0.7rem 0.8rem;
}
</style>
