// The table as it is now. A test holds it to sixmax_shared.view.

const AFTER = {check: "checked", call: "called", bet: "bet", raise: "raised", fold: "waiting"};

/** What each hand resets. */
class SeatInHand {
	startingStack = 0;
	bet = 0;
	won = 0;
	/** @type {wire.Holding} */ cards = [];
	/** @type {number | null} */ drew = null;
	/** @type {wire.Holding} */ discards = [];
	live = false;
	allIn = false;
	shown = false;
	skipping = false;
	/** @type {wire.Acted["move"] | ""} */ lastMove = "";
}

export class Seat extends SeatInHand {
	away = false;
	/** @type {number | null} */ place = null;
	connected = true;
	leaving = false;
	ordered = 0;
	rebuys = 0;
	/** @type {number | null} */ rebuyBy = null;
	missedBlind = false;

	/** @param {wire.Entrant} who */
	constructor(who, bankMs = 0) {
		super();
		this.number = who.seat;
		this.player = who.player;
		this.name = who.name;
		this.stack = who.stack;
		this.bot = who.bot;
		this.bankMs = who.bot === null ? bankMs : 0;
	}

	get out() {
		return (this.place ?? 0) > 1;
	}

	get state() {
		if (this.out) return "out";
		if (this.allIn) return "all in";
		if (this.away) return "away";
		if (this.cards.length && !this.live) return "folded";
		return this.lastMove ? AFTER[this.lastMove] : "waiting";
	}
}

export class TableView {
	/** @type {number | null} */ player = null;
	n = 0;
	at = 0;
	gameId = "";
	/** @type {wire.TableRules} Empty at first. */ rules = Object();
	/** @type {wire.Speed} */ speed = "normal";
	sealed = false;
	openPeople = 0;
	/** @type {number | null} */ host = null;
	/** @type {Map<number, string>} */ watchers = new Map();
	/** @type {Map<number, model.Account>} */ accounts = new Map();
	lastHandCalled = false;
	paused = false;
	finished = false;
	/** @type {Map<number, Seat>} */ seats = new Map();
	/** @type {number | null} */ button = null;
	/** @type {Map<number, wire.Card>} */ draw = new Map();
	/** @type {wire.HandStarted | null} */ hand = null;
	inHand = false;
	street = "preflop";
	reshuffled = false;
	/** @type {wire.Card[]} */ board = [];
	/** @type {wire.Pot[]} */ pots = [];
	totalPot = 0;
	/** @type {wire.PotAwarded[]} */ awards = [];
	/** @type {wire.TurnStarted | null} */ turn = null;
	turnAt = 0;

	get started() {
		return this.button !== null;
	}

	get running() {
		return this.started && !this.paused && !this.finished;
	}

	get me() {
		return this.seatOf(this.player);
	}

	get myTurn() {
		return this.turn && this.turn.seat === this.me?.number ? this.turn : null;
	}

	/** From the button's left. */
	get live() {
		const seats = this.hand?.players.map(each => this.seats.get(each.seat)) ?? [];
		return seats.filter(seat => !!seat).filter(seat => seat.live);
	}

	get peopleIn() {
		return [...this.seats.values()].filter(seat => seat.bot === null && !seat.out);
	}

	get entrants() {
		return [...this.seats.values()];
	}

	get vacancies() {
		const closed = this.started && (this.rules.format !== "cash" || this.lastHandCalled);
		return closed ? 0 : this.rules.seats - this.seats.size;
	}

	get standings() {
		return this.entrants.sort(
			(a, b) => (a.place ?? 0) - (b.place ?? 0) || this.chipsOf(b) - this.chipsOf(a),
		);
	}

	/** @returns {[number, number]} */
	get buyInRange() {
		return this.rules.buy_in ?? [Math.ceil(this.rules.stack / 2), 2 * this.rules.stack];
	}

	/** @param {number} number */
	seatAt(number) {
		const seat = this.seats.get(number);
		if (!seat) throw new Error(`Seat ${number} is empty.`);
		return seat;
	}

	/** @param {number | null} player */
	seatOf(player) {
		return [...this.seats.values()].find(seat => seat.player === player) ?? null;
	}

	/** @param {number | null} player */
	entrant(player) {
		return this.seatOf(player);
	}

	/** @param {number | null} player */
	nameOf(player) {
		return this.entrant(player)?.name ?? this.watchers.get(player ?? 0) ?? null;
	}

	/** @param {number | null} player */
	hasControls(player) {
		return player !== null && player === this.host;
	}

	/** @param {Seat} seat */
	dealtIn(seat) {
		return this.hand?.players.some(each => each.player === seat.player) ?? false;
	}

	/** @param {Seat} seat @returns {[number, number] | null} */
	roomToAdd(seat) {
		const [least, most] = this.buyInRange;
		const held = this.chipsOf(seat) + seat.ordered;
		if (this.rules.format !== "cash" || seat.leaving || this.finished || held >= most) return null;
		return [held ? 1 : least, most - held];
	}

	/** Counting those in the pot. @param {Seat} seat */
	chipsOf(seat) {
		return this.inHand ? seat.startingStack : seat.stack;
	}

	/** @param {Seat} seat */
	mayShow(seat) {
		if (this.reshuffled && seat.drew === null) return false; // Folded, and now in the deck.
		return this.inHand && this.awards.length > 0 && seat.cards.length > 0 && !seat.shown;
	}

	/** @param {Seat} seat */
	maySkip(seat) {
		return this.inHand && !seat.skipping && (!seat.live || this.awards.length > 0);
	}

	/** @param {wire.Entry} entry */
	apply({n, at, event}) {
		this.n = n;
		this.at = at;
		const seat = "seat" in event && this.seats.get(event.seat);
		if (seat) this.#applyToSeat(event, seat);
		this.#applyToTable(event);
	}

	/** @param {wire.TableEvent} event */
	#applyToTable(event) {
		switch (event.type) {
			case "table_opened":
				this.rules = event.rules;
				this.speed = event.speed;
				this.sealed = event.sealed;
				this.openPeople = event.open_people;
				this.gameId = event.game_id;
				break;
			case "player_seated":
				return this.sit(event);
			case "button_drawn":
				this.draw = new Map(event.cards);
				this.button = event.button;
				break;
			case "hand_started":
				return this.#startHand(event);
			case "bets_collected":
				this.pots = event.pots;
				for (const seat of this.seats.values()) seat.bet = 0;
				break;
			case "board_dealt":
				this.board = [...this.board, ...event.cards];
				return this.#startStreet(event.street);
			case "draw_started":
				return this.#startStreet("draw");
			case "reshuffled":
				this.reshuffled = true;
				break;
			case "pot_awarded":
				return this.#award(event);
			case "hand_ended":
				this.inHand = false;
				break;
			case "game_ended": {
				this.finished = true;
				const winner = this.seats.get(event.winner ?? -1);
				if (winner) winner.place = 1;
				break;
			}
			case "pause_changed":
				this.paused = event.paused;
				break;
			case "speed_changed":
				this.speed = event.speed;
				break;
			case "host_changed":
				this.host = event.player;
				break;
			case "watcher_joined":
				this.watchers.set(event.player, event.name);
				break;
			case "watcher_left":
			case "kicked":
				this.watchers.delete(event.player);
				for (const seat of [this.seatOf(event.player), this.entrant(event.player)])
					if (seat) seat.leaving = seat.away = true;
				break;
			case "last_hand_called":
				this.lastHandCalled = true;
		}
	}

	/** @param {wire.TableEvent} event @param {Seat} seat */
	#applyToSeat(event, seat) {
		const account = this.accounts.get(seat.player);
		switch (event.type) {
			case "turn_started":
				this.turn = event;
				this.turnAt = this.at;
				break;
			case "acted":
				this.#endTurn(seat);
				if (event.paid) this.#pay(seat, event.paid, event.all_in);
				seat.lastMove = event.move;
				seat.live = event.move !== "fold";
				break;
			case "posted":
				return this.#pay(seat, event.amount, event.all_in);
			case "bet_returned":
				return this.#pay(seat, -event.amount);
			case "hole_dealt":
			case "shown":
				seat.cards = event.cards;
				seat.shown = event.type === "shown";
				break;
			case "discarded":
				this.#endTurn(seat);
				seat.cards = seat.cards.filter((card, k) =>
					card ? !event.cards.includes(card) : k >= event.cards.length,
				);
				seat.discards = event.cards;
				seat.drew = event.cards.length;
				return this.#endDrawIfOver();
			case "drew":
				seat.cards = [...seat.cards, ...event.cards];
				return this.#endDrawIfOver();
			case "mucked":
				seat.live = false;
				break;
			case "player_out":
				seat.place = event.place;
				seat.stack = 0;
				seat.rebuyBy = null;
				break;
			case "away_changed":
				seat.away = event.away;
				break;
			case "skipped":
				seat.skipping = true;
				break;
			case "presence_changed":
				seat.connected = event.connected;
				break;
			case "leaving":
				seat.leaving = seat.away = true;
				break;
			case "player_left":
				this.seats.delete(event.seat);
				this.draw.delete(event.seat);
				if (account && !this.rules.entrants) account.cashed += event.chips;
				if (!this.started) this.accounts.delete(event.player);
				break;
			case "chips_ordered":
				seat.ordered += event.amount;
				break;
			case "chips_added":
				seat.stack += event.amount;
				if (this.inHand) seat.startingStack += event.amount;
				if (this.rules.format === "tournament") seat.rebuys++;
				if (account) account.bought += event.amount;
				seat.ordered = 0;
				seat.rebuyBy = null;
				seat.allIn = false;
				break;
			case "rebuy_offered":
				seat.rebuyBy = this.at + event.clock_ms;
				break;
			case "rebuy_declined":
				seat.rebuyBy = 0;
		}
	}

	/** @param {wire.PlayerSeated} who */
	sit(who) {
		const {player, name, bot} = who;
		const seat = new Seat(who, this.rules.time_bank_ms);
		const account = this.accounts.get(player) ?? {name, bot, bought: 0, cashed: 0};
		seat.missedBlind = this.accounts.has(player);
		if (this.inHand) seat.startingStack = who.stack;
		account.bought += who.stack;
		this.seats.set(who.seat, seat);
		this.accounts.set(player, account);
		this.watchers.delete(player);
	}

	/** @param {wire.HandStarted} start */
	#startHand(start) {
		for (const each of start.players) {
			if (!this.seats.has(each.seat)) this.seats.set(each.seat, new Seat(each));
		}
		const last = this.rules.format === "cash" && this.hand;
		for (const seat of this.seats.values()) {
			const entrant = start.players.find(each => each.seat === seat.number);
			const {stack} = entrant ?? seat;
			Object.assign(seat, new SeatInHand(), {stack, startingStack: stack, live: !!entrant});
			const passed = !!last && between(last.big_blind_seat, seat.number, start.big_blind_seat);
			seat.missedBlind = !entrant && (seat.missedBlind || passed);
		}
		this.hand = start;
		this.button = start.button;
		this.inHand = true;
		this.clearFelt(start.game);
	}

	/** @param {string} game */
	clearFelt(game) {
		this.street = game === "draw" ? "predraw" : "preflop";
		this.turn = null;
		this.reshuffled = false;
		this.draw = new Map();
		this.board = [];
		this.pots = [];
		this.awards = [];
		this.totalPot = 0;
	}

	/** @param {string} street */
	#startStreet(street) {
		this.street = street;
		for (const seat of this.seats.values()) seat.lastMove = "";
	}

	/** @param {Seat} seat @param {number} amount */
	#pay(seat, amount, allIn = false) {
		seat.stack -= amount;
		seat.bet += amount;
		seat.allIn = allIn;
		this.totalPot += amount;
	}

	#endDrawIfOver() {
		const over = this.live.every(seat => seat.drew !== null && seat.cards.length === 5);
		if (over) this.#startStreet("postdraw");
	}

	/** @param {Seat} seat */
	#endTurn(seat) {
		const overtime = this.turn ? Math.max(0, this.at - this.turnAt - this.turn.clock_ms) : 0;
		seat.bankMs = Math.max(0, seat.bankMs - overtime);
		this.turn = null;
	}

	/** @param {wire.PotAwarded} award */
	#award(award) {
		this.awards.push(award);
		for (const pot of this.pots.slice(award.pot)) this.totalPot -= pot.amount;
		this.pots = this.pots.slice(0, award.pot);
		for (const {seat, amount} of award.shares) {
			this.seatAt(seat).stack += amount;
			this.seatAt(seat).won += amount;
		}
	}
}

/** Clockwise. @param {number} first @param {number} seat @param {number} last */
export const between = (first, seat, last) =>
	first <= last ? first < seat && seat < last : seat > first || seat < last;
