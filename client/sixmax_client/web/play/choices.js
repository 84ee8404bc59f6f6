/** @typedef {{text: string, yes: string, run(): void, holds(): boolean, at: number}} Question */

import {amount} from "../model/words.js";
import {Sizing} from "./sizing.js";
import {options} from "./storage.js";

const NOTICE_MS = 4000;
const LAST_SECONDS = 1.2;

/** What the player is about to do. Every way of acting goes through here. */
export class Choices {
	/** @type {Sizing | null} */
	sizing = null;
	/** @type {{owed: number | null, when: string} | null} With no amount, it is check/fold. */
	preAction = null;
	/** @type {Question | null} */
	question = null;
	/** @type {Set<string>} The cards to discard. */
	marked = new Set();
	peeking = false;
	turnSince = 0;
	/** Whether the last press was a finger's, which may have slipped. */
	byTouch = false;
	#session;
	#seen = {turn: "", hand: "", rejoins: 0};
	#notice = {text: "", until: 0};

	/** @param {Session} session @param {() => void} changed */
	constructor(session, changed) {
		this.#session = session;
		this.changed = changed;
	}

	get view() {
		return this.#session.game.view;
	}

	/** The turn that waits for this player. */
	get turn() {
		const {joined, game} = this.#session;
		const {myTurn, paused, me} = this.view;
		const open = joined && !game.catchingUp && !paused && !me?.away;
		return open && myTurn && myTurn.turn !== game.answer?.turn ? myTurn : null;
	}

	get hidesCards() {
		return options.faceDown && !this.peeking;
	}

	get mayMark() {
		const {me, inHand, hand, awards} = this.view;
		return Boolean(inHand && hand?.game === "draw" && me?.live && me.drew === null && !awards[0]);
	}

	/** What there would be to call. Null unless a turn is to come on this street. */
	get owed() {
		const {me, hand, inHand, live, street, myTurn} = this.view;
		if (!(hand && inHand && me?.live && me.cards.length) || me.away || me.allIn) return null;
		if (street === "draw" || live.length < 2 || live.some(seat => seat.shown)) return null;
		if (myTurn) return myTurn.legal.to_call;
		const blind = street.startsWith("pre") && !me.lastMove ? hand.blinds.big : 0;
		const high = Math.max(blind, ...live.map(seat => seat.bet));
		return me.lastMove && high === me.bet ? null : Math.min(high - me.bet, me.stack);
	}

	get notice() {
		return performance.now() < this.#notice.until ? this.#notice.text : "";
	}

	get #maySlip() {
		return this.byTouch && options.askToFold;
	}

	get #street() {
		return `${this.#seen.hand}/${this.view.street}`;
	}

	update() {
		const {game, joined} = this.#session;
		const [{view, turn, preAction}, seen] = [this, this.#seen];
		if (!joined || game.catchingUp) return;
		// An action that a break may have lost is repeated. Its turn's id makes that harmless.
		if (seen.rejoins !== game.rejoins && game.answer && game.answer.turn === view.myTurn?.turn) {
			this.#session.send(game.answer);
		}
		seen.rejoins = game.rejoins;
		if (game.satOutAsleep && !document.hidden) {
			game.satOutAsleep = false;
			if (!view.finished && !view.me?.leaving) {
				this.#session.send({type: "sit_out", away: false});
				this.notify("You were sat out while you were away, and are back in.");
			}
		}
		const hand = `${game.id}/${view.hand?.hand}`;
		if (hand !== seen.hand || !this.mayMark) this.marked.clear();
		seen.hand = hand;
		if (this.question && !this.question.holds()) this.question = null;
		if (!view.myTurn) this.sizing = null;
		if (turn && seen.turn !== `${hand}/${turn.turn}`) {
			seen.turn = `${hand}/${turn.turn}`;
			this.turnSince = performance.now();
			this.question = null;
			const range = turn.legal.raise_range;
			this.sizing = range && Sizing.ofRaise(range, turn.legal, view);
		}
		if (preAction) {
			const {owed} = this;
			const holds = preAction.when === this.#street && (preAction.owed ?? owed) === owed;
			if (turn || !holds || owed === null) this.preAction = null;
			const move = preAction.owed === null && owed ? "fold" : "call";
			if (turn && holds && owed !== null) this.#answer({type: "act", turn: turn.turn, move});
		}
		const left = game.timeLeft;
		if (turn?.draw && this.marked.size && left && left.clock + left.bank < LAST_SECONDS) {
			this.discard();
		}
	}

	/** @param {string} text */
	notify(text) {
		this.#notice = {text, until: performance.now() + NOTICE_MS};
		this.changed();
	}

	/** @param {string} text @param {string} yes @param {() => void} run */
	ask(text, yes, run, holds = () => true) {
		this.question = {text, yes, run, holds, at: performance.now()};
		this.changed();
	}

	/** @param {wire.Act["move"]} move */
	isAllIn(move, to = 0) {
		const {me} = this.view;
		const chips = move === "raise" ? to - (me?.bet ?? 0) : this.owed;
		return move !== "fold" && chips === me?.stack;
	}

	/** Such as ["Raise to", "120"]. @param {wire.Act["move"]} move */
	describe(move, to = 0) {
		const allIn = this.isAllIn(move, to);
		if (move === "fold") return ["Fold"];
		if (move === "raise") {
			const verb = this.view.myTurn?.legal.high_bet ? "Raise to" : "Bet";
			return [allIn ? "All in" : verb, Number.isNaN(to) ? "…" : amount(to)];
		}
		return this.owed ? [allIn ? "Call all in" : "Call", amount(this.owed)] : ["Check"];
	}

	/** @param {wire.Act["move"]} move */
	whyIllegal(move, to = 0) {
		const {turn} = this;
		if (!turn) return this.view.paused ? "The game is paused." : "It is not your turn.";
		if (turn.draw) return "It is the draw: discard, or stand pat.";
		const {to_call: owed, raise_range: range} = turn.legal;
		if (move === "check" && owed) return `No check: it is ${amount(owed)} to call.`;
		if (move !== "raise") return "";
		return range ? new Sizing(range, 1, to).problem : "You can only call or fold.";
	}

	/** All in always asks first. So does a fold by a tap, or where a check is free.
	 * @param {wire.Act["move"]} move */
	act(move, to = 0, dragged = false) {
		const {turn} = this;
		const why = this.whyIllegal(move, to);
		if (why || !turn) return this.notify(why);
		const run = () => this.#answer({type: "act", turn: turn.turn, move, to});
		const size = this.sizing?.chosen;
		const holds = () => this.turn === turn && Object.is(this.sizing?.chosen, size);
		const label = this.describe(move, to).join(" ");
		if (this.isAllIn(move, to)) this.ask("Put all your chips in?", label, run, holds);
		else if (move !== "fold") run();
		else if (!this.owed) this.ask("You can check for free.", "Fold anyway", run, holds);
		else if (this.#maySlip && !dragged) this.ask("Fold this hand?", "Yes, fold", run, holds);
		else run();
	}

	/** Sets it, or takes it back. @param {number | null} owed */
	togglePreAction(owed) {
		const when = this.#street;
		const run = () => {
			this.preAction = {owed, when};
		};
		const holds = () => when === this.#street && this.owed !== null;
		this.question = null;
		if (this.preAction?.owed === owed) this.preAction = null;
		else if (owed !== null || !this.#maySlip) run();
		else this.ask("Fold to a bet, when your turn comes?", "Yes, fold", run, holds);
	}

	/** @param {string} card */
	toggleMark(card) {
		if (this.mayMark && !this.marked.delete(card)) this.marked.add(card);
		this.changed();
	}

	discard() {
		const {turn} = this;
		if (turn?.draw) this.#answer({type: "discard", turn: turn.turn, cards: [...this.marked]});
	}

	/** @param {wire.Act | wire.Discard} answer */
	#answer(answer) {
		this.#session.game.answer = answer;
		this.#session.send(answer);
		this.question = null;
		this.notify("");
	}
}
