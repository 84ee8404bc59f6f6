// A bot that reads a line of JSON for each decision, and answers with one:
//   sixmax arena "cmd:node lines.mjs" caller
import {createInterface} from "node:readline";

function act(turn) {
  const [first, second] = turn.cards.map(card => card[0]);
  const strong =
    turn.street === "preflop"
      ? first === second || [first, second].every(rank => "AKQJT".includes(rank))
      : turn.cards.some(card => isPaired(card, turn));
  if (strong && turn.can_raise && turn.to_call <= turn.big_blind) {
    const to = turn.high_bet + turn.pot;
    return {move: "raise", to: Math.min(Math.max(to, turn.min_raise_to), turn.max_raise_to)};
  }
  return {move: strong || turn.can_check ? "call" : "fold"};
}

function discard(turn) {
  const made = /straight|flush/.test(turn.best_hand);
  return {cards: made ? [] : turn.cards.filter(card => !isPaired(card, turn)).slice(0, 3)};
}

function isPaired(card, turn) {
  return [...turn.cards, ...turn.board].some(other => other !== card && other[0] === card[0]);
}

for await (const line of createInterface({input: process.stdin})) {
  const turn = JSON.parse(line);
  console.log(JSON.stringify(turn.type === "discard" ? discard(turn) : act(turn)));
}
