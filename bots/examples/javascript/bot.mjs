// A small Sixmax bot, written from docs/reference/protocol.md.   Usage: node bot.mjs ADDRESS [NAME]
import {createHash} from "node:crypto";
import {decode, encode} from "@msgpack/msgpack";
import WebSocket from "ws";

const SILENCE_MS = 30_000; // The server pings every 10 s.
const RETRY_MS = 1_000;
const GIVE_UP_MS = 120_000;
// After these, the server may close the connection or play on; coming back would not help.
const FINAL_REFUSALS = ["replaced", "kicked", "banned"];

const [address, name = "JavaScript"] = process.argv.slice(2);

// What is kept from one connection to the next.
let me = null; // The first `welcome`, with our player id and token.
let seat = null; // With many tables it changes, and it is null while we have none.
let since = 0; // The number of the last event applied.
let lostAt = null;
let sealed = false;
let hand = null;
let turn = null; // The open `turn_started`, if any.
let place = null;
const places = new Map(); // With many tables: by player, of those who are out.
let cardsChecked = 0;
let over = false;

/** The strategy. `cards` is our two, such as ["Td", "Ah"]; `legal` is the protocol's Legal. */
function decide(cards, board, legal, bigBlind) {
  const [a, b] = cards.map(card => card[0]);
  const paired = a === b || board.some(card => card[0] === a || card[0] === b);
  const high = [a, b].filter(rank => "TJQKA".includes(rank)).length;
  if (paired && high > 0 && legal.raise_range) {
    const [least, most] = legal.raise_range;
    return {move: "raise", to: Math.min(most, Math.max(least, 3 * legal.high_bet))};
  }
  if (legal.to_call === 0) return {move: "check"};
  return {move: paired || high === 2 || legal.to_call <= bigBlind ? "call" : "fold"};
}

function fail(reason) {
  console.error(reason);
  process.exit(1);
}

/** Check that each face-up card was sealed at its position, which `positionOf(index)` gives. */
function checkSeal({cards, salts}, positionOf) {
  if (!sealed) return;
  const alarm = what => fail(`ALARM in hand ${hand.number}: ${what}.`);
  if (hand.seals.length !== 1) alarm("the deck was not sealed exactly once");
  cards.forEach((card, index) => {
    if (card === null) return;
    const position = positionOf(index);
    const salt = salts?.[index];
    if (salt?.length !== 16) alarm(`${card} came without a 16-byte salt`);
    const hash = createHash("sha256").update(salt).update(card, "ascii").digest();
    if (!hash.equals(hand.seals[0].subarray(32 * position, 32 * (position + 1)))) {
      alarm(`${card} is not the card that was sealed`);
    }
    if ((hand.positions.get(card) ?? position) !== position) alarm(`${card} is in the deck twice`);
    hand.positions.set(card, position);
    cardsChecked += 1;
  });
}

/** A late entry or a re-entry outlasts those who are out, as far down as its own last place. */
function moveDown(last) {
  for (const [player, at] of places) if (at <= last) places.set(player, at + 1);
}

function apply(event) {
  switch (event.type) {
    case "table_opened":
      sealed = event.sealed;
      break;
    case "table_shown":
      seat = hand = turn = null;
      break;
    case "player_seated":
      if (event.player === me.player) seat = event.seat;
      break;
    case "player_left":
      if (event.player === me.player) seat = null;
      break;
    case "eliminated":
      places.set(event.player, event.place);
      break;
    case "registered":
      moveDown(places.get(event.player) ?? Infinity);
      places.delete(event.player);
      break;
    case "hand_started":
      hand = {
        number: event.hand,
        seats: event.players.map(entrant => entrant.seat),
        bigBlind: event.blinds.big,
        cards: [],
        board: [],
        seals: [],
        positions: new Map(),
      };
      break;
    case "deck_sealed":
      hand.seals.push(event.hashes);
      break;
    case "hole_dealt":
    case "shown":
      checkSeal(event, k => k * hand.seats.length + hand.seats.indexOf(event.seat));
      if (event.player === me.player) hand.cards = event.cards;
      break;
    case "board_dealt":
      checkSeal(event, k => 2 * hand.seats.length + {flop: 1, turn: 5, river: 7}[event.street] + k);
      hand.board.push(...event.cards);
      break;
    case "turn_started":
      turn = event;
      break;
    case "acted":
      turn = null;
      break;
    case "player_out":
      if (event.seat === seat) place = event.place;
      break;
    case "game_ended":
      place = seat !== null && event.winner === seat ? 1 : (places.get(me.player) ?? place);
      over = true;
      break;
  }
}

function connect(url) {
  const socket = new WebSocket(url, {handshakeTimeout: 10_000}); // `ws` answers pings itself.
  const send = message => socket.send(encode(message));
  const silence = setTimeout(() => socket.terminate(), SILENCE_MS);
  let joined = false;
  let answered = null; // Kept per connection, so that an action that was lost is sent again.
  let trouble = "the connection was closed";

  socket.on("open", () => {
    const password = process.env.SIXMAX_PASSWORD ?? null;
    const who = me ? {token: me.token, table: me.table, watch: true} : {bot: "javascript"};
    send({type: "join", version: 1, name, password, since, many_tables: true, ...who});
  });
  socket.on("ping", () => silence.refresh());
  socket.on("error", error => (trouble = error.message || error.code));
  socket.on("message", data => {
    silence.refresh();
    const message = decode(data);
    if (message.type === "welcome") {
      console.log(me ? "Back at the table." : `${name} has joined.`);
      me ??= message;
      joined = true;
      lostAt = null;
    } else if (message.type === "refusal") {
      if (!joined || FINAL_REFUSALS.includes(message.code)) fail(message.reason);
      if (message.code !== "stale_turn") console.error(`Refused: ${message.reason}`);
    } else if (message.type === "events") {
      for (const entry of message.entries) {
        apply(entry.event);
        since = entry.n;
      }
      if (over) {
        console.log(`${name} finished${place ? ` in place ${place}` : ""}.`);
        console.log(`Cards checked against the sealed deck: ${cardsChecked}.`);
        socket.close();
      } else if (!message.more && turn?.seat === seat && turn.turn !== answered) {
        answered = turn.turn;
        const choice = decide(hand.cards, hand.board, turn.legal, hand.bigBlind);
        send({type: "act", turn: turn.turn, ...choice});
      }
    }
  });
  socket.on("close", () => {
    clearTimeout(silence);
    if (over) return;
    lostAt ??= Date.now();
    if (!me || Date.now() - lostAt > GIVE_UP_MS) fail(`Cannot reach ${url}: ${trouble}.`);
    setTimeout(connect, RETRY_MS, url);
  });
}

if (!address) fail("Usage: node bot.mjs ADDRESS [NAME], with an address such as 127.0.0.1:4061");
connect(
  address.includes("://") ? address : `ws://${address}${/:\d+$/.test(address) ? "" : ":4061"}`,
);
