// Runs the page's model for pytest: a line of JSON names a job and its arguments, and one answers.
import {createInterface} from "node:readline";
import {debts, ledger} from "../../../client/sixmax_client/web/model/ledger.js";
import {Narrator} from "../../../client/sixmax_client/web/model/narration.js";
import {phhFile, phhOf} from "../../../client/sixmax_client/web/model/phh.js";
import * as ranking from "../../../client/sixmax_client/web/model/ranking.js";
import {SealCheck} from "../../../client/sixmax_client/web/model/seals.js";
import {sha256} from "../../../client/sixmax_client/web/model/sha256.js";
import * as situation from "../../../client/sixmax_client/web/model/situation.js";
import {Seat, TableView} from "../../../client/sixmax_client/web/model/view.js";
import * as words from "../../../client/sixmax_client/web/model/words.js";
import {TournamentNarrator} from "../../../client/sixmax_client/web/tournament/narration.js";
import * as fieldSituation from "../../../client/sixmax_client/web/tournament/situation.js";
import {TournamentView} from "../../../client/sixmax_client/web/tournament/view.js";
import * as fieldWords from "../../../client/sixmax_client/web/tournament/words.js";

const camelCase = name => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** The members that Python names, each called with `given` if it is a method. */
function members(object, names, ...given) {
  const pairs = names.map(([name, ours]) => {
    if (!(ours in object)) throw new Error(`The page has no ${ours}.`);
    const value = object[ours];
    return [name, plain(typeof value === "function" ? object[ours](...given) : value)];
  });
  return Object.fromEntries(pairs);
}

function plain(value) {
  if (value instanceof Seat) return [value.player, value.number];
  if (value instanceof Map) return [...value].map(plain);
  return Array.isArray(value) ? value.map(plain) : value;
}

function stateOf(view, names) {
  const situations = {...situation, ...(view.field && fieldSituation)};
  const state = {...members(view, names.view), ...members(situations, names.situation, view)};
  if (view.field) Object.assign(state, fieldState(view, names));
  for (const seat of view.seats.values()) {
    state[`seat ${seat.number}`] = members(seat, names.seat);
    state[`of seat ${seat.number}`] = members(view, names.of_seat, seat);
  }
  state.players = [null, view.player, view.host, 2].map(p => members(view, names.of_player, p));
  state.buy_in_range = view.buyInRange;
  state.ledger = ledger(view);
  state.debts = debts(state.ledger);
  return state;
}

function fieldState(view, names) {
  const state = {...members(view, names.many), ...members(fieldWords, names.words, view)};
  state.field = members(view.field, names.field);
  for (const seat of view.entrants) {
    state[`entrant ${seat.player}`] = {
      ...members(seat, names.entrant),
      ...members(fieldWords, names.words_of_seat, view, seat),
      rank_of: view.field.rankOf(seat),
      may_reenter: view.mayReenter(seat.player),
      may_skip_to_result: view.maySkipToResult(seat.player),
    };
  }
  return state;
}

const narratorOf = view => new (view.field ? TournamentNarrator : Narrator)(view);

function viewOf(player, [first]) {
  const view = first.event.rules?.entrants ? new TournamentView() : new TableView();
  view.player = player;
  return view;
}

const jobs = {
  /** For each entry, what changed in the state. */
  changes(entries, player, pythonNames) {
    const names = {};
    for (const [kind, list] of Object.entries(pythonNames)) {
      names[kind] = list.map(name => [name, camelCase(name)]);
    }
    const view = viewOf(player, entries);
    let before = {};
    return entries.map(entry => {
      view.apply(entry);
      const [changed, after] = [{}, {}];
      for (const [name, value] of Object.entries(stateOf(view, names))) {
        after[name] = JSON.stringify(value);
        if (after[name] !== before[name]) changed[name] = JSON.parse(after[name]);
      }
      before = after;
      return changed;
    });
  },

  lines(entries, player) {
    const view = viewOf(player, entries);
    const narrator = narratorOf(view);
    return entries.map(entry => {
      view.apply(entry);
      return narrator.narrate(entry.event).map(({text, tone}) => [text, tone]);
    });
  },

  /** Each alarm with the index of its event. */
  alarms(entries) {
    const check = new SealCheck();
    return entries.map(({event}, at) => [at, check.alarm(event)]).filter(([, alarm]) => alarm);
  },

  /** The file of the player's hands, in a game whose playing time was 0 at `epochMs`. */
  download(entries, player, epochMs) {
    const view = viewOf(player, entries);
    const texts = [];
    let [events, startedAt] = [[], null];
    for (const entry of entries) {
      const {event, at} = entry;
      view.apply(entry);
      if (event.type === "hand_started") [events, startedAt] = [[], new Date(epochMs + at)];
      events.push(event);
      if (event.type === "hand_ended" && view.me && view.dealtIn(view.me)) {
        texts.push(phhOf(events, view, startedAt));
      }
    }
    return phhFile(texts);
  },

  /** Milliseconds of processor time to follow a game, with each part added to the last. */
  timings(entries, player, part) {
    const view = viewOf(player, entries);
    const [narrator, check] = [narratorOf(view), new SealCheck()];
    const before = process.cpuUsage();
    for (const entry of entries) {
      if (part === "seals" && check.alarm(entry.event)) throw new Error("A false alarm.");
      view.apply(entry);
      if (part !== "view") narrator.narrate(entry.event);
    }
    const {user, system} = process.cpuUsage(before);
    return (user + system) / 1000;
  },

  /** One function, on each list of arguments. */
  each: (name, calls) =>
    calls.map(given => ({...ranking, ...words, ...fieldWords})[name](...given)),

  digests: texts => texts.map(hex => Buffer.from(sha256(Buffer.from(hex, "hex"))).toString("hex")),
};

for await (const line of createInterface({input: process.stdin})) {
  const [job, ...given] = JSON.parse(line);
  try {
    console.log(JSON.stringify({result: jobs[job](...given)}));
  } catch (error) {
    console.log(JSON.stringify({error: error.stack}));
  }
}
