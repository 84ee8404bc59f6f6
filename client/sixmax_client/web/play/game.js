import {Narrator} from "../model/narration.js";
import {phhOf} from "../model/phh.js";
import {SealCheck} from "../model/seals.js";
import {TableView} from "../model/view.js";
import {options} from "./storage.js";

const NO_CLOCK_MS = 86_400_000;
const MOST_LINES = 200;
const MOST_PAST_HANDS = 20;

/** One game as this player was sent it: the view, the log, the last hands and the clock. */
export class Game {
	view = new TableView();
	/** @type {Line[]} */
	log = [];
	/** @type {Line[]} */
	chat = [];
	/** @type {{hand: number, net: number | null, cards: (string | null)[], lines: Line[]}[]} */
	pastHands = [];
	/** @type {wire.Act | wire.Discard | null} What was sent for the open turn. */
	answer = null;
	/** Who won the last pot, and with what. */
	award = ["", ""];
	alarm = "";
	catchingUp = true;
	/** Sat out by the table while disconnected, and not by choice. */
	satOutAsleep = false;
	unread = 0;
	rejoins = 0;
	narrator = new Narrator(this.view);
	#seals = new SealCheck();
	/** @type {wire.TableEvent[]} */
	#events = [];
	/** @type {Line[]} */
	#lines = [];
	latest = 0;
	#time = 0;
	#timeSetAt = 0;

	/** @param {number} player @param {string} id @param {KeptHands} kept */
	constructor(player, id, kept) {
		this.view.player = player;
		this.id = id;
		this.kept = kept;
	}

	/** The playing time. */
	get now() {
		const running = this.view.running && this.#timeSetAt;
		return this.#time + (running ? performance.now() - this.#timeSetAt : 0);
	}

	/** The seconds left of the action clock and of the time bank, unless the clock is off. */
	get timeLeft() {
		const {turn, turnAt} = this.view;
		if (!turn || turn.clock_ms >= NO_CLOCK_MS) return null;
		const left = turn.clock_ms - (this.now - turnAt);
		const bank = Math.max(0, turn.bank_ms + Math.min(0, left));
		return {clock: Math.max(0, left) / 1000, bank: bank / 1000};
	}

	stopClock() {
		this.#time = this.now;
		this.#timeSetAt = 0;
	}

	/** @param {number} latest The events up to this one are old news. */
	rejoin(latest) {
		this.latest = latest;
		this.catchingUp = true;
		this.rejoins++;
	}

	/** @param {wire.Events} message @param {Listener} onLive */
	receive({entries, now, more}, onLive) {
		for (const entry of entries) {
			const lines = this.apply(entry, now);
			if (entry.n > this.latest && !this.repeats(entry)) onLive(entry.event, lines);
		}
		this.#time = now;
		this.#timeSetAt = performance.now();
		this.catchingUp &&= more;
		if (!more) this.kept.save();
	}

	/** @param {wire.Entry} entry @param {number} now */
	apply(entry, now) {
		const {view} = this;
		const {event} = entry;
		const alarm = this.#seals.alarm(event);
		this.alarm ||= alarm ?? "";
		view.apply(entry);
		const own = "player" in event && event.player === view.player;
		const secret = own && "cards" in event && event.cards.length > 0;
		/** @type {Line[]} */
		const lines = this.narrator
			.narrate(event)
			.map(({text, tone}) => ({text: this.#discreet(text), tone, secret}));
		if (alarm) lines.push({text: alarm, tone: "alarm"});
		if (event.type === "hand_started") [this.#events, this.#lines] = [[], []];
		if (view.inHand || event.type === "hand_ended") this.#events.push(event);
		if (alarm || !this.repeats(entry)) addTo(this.log, lines);
		if (event.type === "said") {
			addTo(this.chat, lines);
			if (!own && (entry.n > this.latest || this.rejoins > 1)) this.unread++;
		} else if (view.inHand) this.#lines.push(...lines);
		if (event.type === "pot_awarded")
			this.award = this.narrator.award(event).map(text => this.#discreet(text));
		if (event.type === "away_changed" && event.seat === view.me?.number) {
			this.satOutAsleep = event.away && !view.me.connected;
		}
		if (event.type === "hand_ended") this.#keepHand(new Date(Date.now() - now + entry.at));
		return lines;
	}

	/** Whether it only brings a newly shown table up to date. @param {wire.Entry} _entry */
	repeats(_entry) {
		return false;
	}

	/** The suit rule names the card that lost, even in the player's mucked hand.
	 * @param {string} text */
	#discreet(text) {
		const hides = options.faceDown && !this.view.me?.shown;
		return hides ? text.replace(/\S+ over \S+ (by the suit rule)/, "$1") : text;
	}

	/** @param {Date} when */
	#keepHand(when) {
		const {view} = this;
		const me = view.me && view.dealtIn(view.me) ? view.me : null;
		const hand = view.hand?.hand ?? 0;
		const net = me && me.stack - me.startingStack;
		this.pastHands.unshift({hand, net, cards: me?.cards ?? [], lines: this.#lines});
		this.pastHands.splice(MOST_PAST_HANDS);
		if (me) this.kept.add(`${this.id}/${hand}`, () => phhOf(this.#events, view, when));
	}
}

/** @param {Line[]} log @param {Line[]} lines */
function addTo(log, lines) {
	log.push(...lines);
	if (log.length > 2 * MOST_LINES) log.splice(0, MOST_LINES);
}
