// The window's log.
import {bestHand, decidingCard, faceUp, handName, strength} from "./ranking.js";
import * as words from "./words.js";

const {amount, capitalised} = words;
/** @type {Record<string, string>} */
const THIRD_PERSON = {are: "is", finish: "finishes"};
const DEAL = /_dealt|draw|drew|reshuffled/;
const RESULT = /table_opened|pot_awarded|player_out|game_ended/;

/** @param {wire.Holding} cards */
const symbols = cards => faceUp(cards).map(words.cardSymbol).join(" ");

/** @param {string} hand */
const inSentence = hand =>
	(/^(Pair|Straight|Flush|Full|Royal)/.test(hand) ? "a " : "") +
	hand.charAt(0).toLowerCase() +
	hand.slice(1);

/** One line of plain text, whatever a server sent. @param {string} text */
export function plain(text) {
	const spaced = text.replace(/\p{White_Space}+/gu, " ").trim();
	return spaced.replace(/(?!\p{Join_Control})[\p{Cc}\p{Cf}\p{Cs}]/gu, "");
}

export class Narrator {
	#level = 1;
	/** @type {wire.Pot[]} The view drops each as it is awarded. */
	#pots = [];

	/** @param {model.View} view */
	constructor(view) {
		this.view = view;
	}

	/** Just after the view applied it. @param {wire.TableEvent} event @returns {model.Line[]} */
	narrate(event) {
		const {type} = event;
		if (type === "hand_started") return this.#handStarted(event);
		if (type === "bets_collected") this.#pots = event.pots;
		const sentence = this.#sentence(event);
		if (!sentence) return [];
		const text = plain(sentence);
		if (type === "said") return [{text, tone: "chat"}];
		return [
			{text: `${text}.`, tone: DEAL.test(type) ? "deal" : RESULT.test(type) ? "result" : "move"},
		];
	}

	/** @param {wire.TableEvent} event */
	#sentence(event) {
		const view = this.view;
		const cash = view.rules.format === "cash";
		const seat = "seat" in event ? view.seats.get(event.seat) : undefined;
		const who = "name" in event ? event : seat;
		const mine = who?.player === view.player;
		const chips = "amount" in event ? amount(event.amount) : "";
		const late = "timed_out" in event && event.timed_out ? ", out of time" : "";
		const end = "all_in" in event && event.all_in ? ", all in" : late;
		const does = (verb = "", note = "") => this.does(who, verb, note);
		switch (event.type) {
			case "table_opened":
				return event.seeded && "This table's deck is seeded, not freshly shuffled";
			case "button_drawn": {
				const wins = this.does(view.seatAt(event.button), "win");
				const card = symbols([view.draw.get(event.button) ?? null]);
				return `${wins} the draw for the button with the ${card}`;
			}
			case "posted":
				return `${does("post")} the ${event.kind.replace("_", " ")}, ${chips}${end}`;
			case "hole_dealt":
				return mine && `Your cards: ${symbols(event.cards)}`;
			case "acted": {
				const {move, paid, total} = event;
				const size = move === "raise" ? ` to ${amount(total)}` : paid ? ` ${amount(paid)}` : "";
				return does(move) + size + end;
			}
			case "bet_returned":
				return `${does("take")} back ${chips} uncalled`;
			case "board_dealt":
				return `${capitalised(event.street)}: ${symbols(event.cards)}. Pot ${amount(view.totalPot)}`;
			case "draw_started":
				return `The draw. Pot ${amount(view.totalPot)}`;
			case "discarded":
				if (!event.cards.length) return `${does("stand")} pat${end}`;
				if (mine) return `You discard ${symbols(event.cards)}`;
				return `${does("draw")} ${words.counted(event.cards.length, "card")}`;
			case "reshuffled":
				return `The deck runs short, and is reshuffled with the muck: ${event.count} cards`;
			case "drew":
			case "shown": {
				const cards = [...view.board, ...faceUp(seat?.cards ?? [])];
				const named = cards.length < 5 ? "" : `: ${inSentence(handName(cards))}`;
				const verb = event.type === "shown" ? "show" : mine && "draw";
				return verb && `${does(verb)} ${symbols(event.cards)}${named}`;
			}
			case "mucked":
				return does("muck");
			case "pot_awarded": {
				const [won, why] = this.award(event);
				return why ? `${won} with ${inSentence(why)}` : won;
			}
			case "player_out":
				return `${does("finish")} in ${words.ordinal(event.place)} place`;
			case "game_ended":
				if (event.winner === null) return cash && "The game is over";
				return `${this.does(view.seatAt(event.winner), "win")} the game`;
			case "speed_changed":
				return `The speed is now ${event.speed}`;
			case "away_changed":
				return `${does("sit")} ${event.away ? "out" : "back in"}`;
			case "player_seated": {
				const sits = does("sit", event.bot ? ` (${event.bot} bot)` : "");
				return `${sits} down${cash ? ` with ${amount(event.stack)}` : ""}`;
			}
			case "host_changed": {
				const name = view.nameOf(event.player);
				return name && `${this.does({...event, name}, "are")} the host`;
			}
			case "presence_changed":
				return !mine && `${does("are")} ${event.connected ? "connected again" : "not connected"}`;
			case "watcher_joined":
				return `${does("are")} watching`;
			case "watcher_left":
				return !mine && `${event.name} stops watching`;
			case "said":
				return `${does("say")}: ${event.text}`;
			case "kicked":
				return `The host ${event.banned ? "bans" : "removes"} ${mine ? "you" : event.name}`;
			case "leaving":
				return `${does("are")} leaving the game`;
			case "player_left":
				return `${does("leave")} the table${view.started ? ` with ${amount(event.chips)}` : ""}`;
			case "chips_ordered":
				return `${does("buy")} ${chips} for the next hand`;
			case "chips_added":
				return event.amount && `${cash ? does("add") : `${does("rebuy")} for`} ${chips}`;
			case "rebuy_offered":
				return `${does("are")} offered a rebuy`;
			case "rebuy_declined":
				return `${does("decline")} to rebuy`;
			case "last_hand_called":
				return `${view.hasControls(view.player) ? "You call" : "The host calls"} the last hand`;
		}
	}

	/** Who won what, and with which hand. @param {wire.PotAwarded} award @returns {[string, string]} */
	award(award) {
		const view = this.view;
		const pots = (view.awards[0]?.pot ?? 0) + 1;
		let what = amount(award.amount);
		if (pots > 1)
			what += ` from ${award.pot && pots > 2 ? "" : "the "}${words.potName(award.pot, pots)}`;
		const winners = award.shares.map(share => view.seatAt(share.seat));
		const names = winners.filter(seat => seat !== view.me).map(seat => seat.name);
		if (names.length < winners.length) names.unshift("You");
		const who = names.length > 1 ? `${words.listed(names)} split` : this.does(winners[0], "win");
		return [`${who} ${what}`, award.hand_name ? award.hand_name + this.#kicker(award) : ""];
	}

	/** @param {wire.PotAwarded} award */
	#kicker(award) {
		const {me, live, hand, board} = this.view;
		const best = award.shares[0]?.best ?? [];
		const suitRule = hand?.tiebreak === "suit";
		const rivals = live.filter(seat => seat.shown);
		// A player who mucked an equal hand is told why it lost.
		if (suitRule && me && me.drew !== null && me.lastMove !== "fold") rivals.push(me);
		const hands = rivals
			.filter(seat => this.#pots[award.pot]?.seats.includes(seat.number) ?? true)
			.map(seat => bestHand([...board, ...faceUp(seat.cards)]));
		if (suitRule) {
			const top = decidingCard(best);
			const alike = hands.filter(([category]) => category === bestHand(best)[0]);
			const cards = alike.map(([, five]) => decidingCard(five)).sort();
			const beaten = cards.filter(card => card[0] === top[0] && card < top).pop();
			return beaten ? `, ${symbols([top])} over ${symbols([beaten])} by the suit rule` : "";
		}
		const beaten = hands.map(([, five]) => five).filter(five => strength(five) < strength(best));
		const [next] = beaten.sort((a, b) => strength(b) - strength(a));
		if (!next || handName(next) !== handName(best)) return "";
		return `, ${words.rankName(best.find((card, at) => card[0] !== next[at]?.[0]) ?? "")} kicker`;
	}

	/** @param {wire.HandStarted} start */
	#handStarted({hand, blinds, level: {number}, players, button, small_blind_seat, table}) {
		const dead = (seat = 0) => !players.some(each => each.seat === seat);
		const text = `Hand ${amount(hand)}. Blinds ${words.blindsText(blinds)}.`;
		/** @type {model.Line[]} */
		const lines = [{text, tone: "heading"}];
		if (number !== this.#level && !table)
			lines.push({text: `The blinds are up: level ${number}.`, tone: "result"});
		if (dead(button)) lines.push({text: "The button is dead.", tone: "move"});
		if (dead(small_blind_seat)) lines.push({text: "The small blind is dead.", tone: "move"});
		this.#level = number;
		return lines;
	}

	/** @param {{player: number | null, name: string} | undefined} who @param {string} verb */
	does(who, verb, note = "") {
		if (who?.player === this.view.player) return `You${note} ${verb}`;
		return `${who?.name}${note} ${THIRD_PERSON[verb] ?? `${verb}s`}`;
	}
}
