// A tournament of many tables as a whole. A test holds it to sixmax_shared.view.field.
import {Seat} from "../model/view.js";

/** A stack is as it was after that player's last hand. */
export class Entrant extends Seat {
	/** Where the player sits, or 0 before the start and once out. */
	table = 0;

	/** @param {number} chips */
	count(chips) {
		this.stack = this.startingStack = chips;
	}
}

export class Field {
	/** @type {Map<number, Entrant>} By player, with those who are out. */ players = new Map();
	started = false;
	/** Until it closes, no place is final. */
	registrationOpen = true;
	/** @type {wire.Level | null} */ level = null;
	/** @type {wire.Blinds | null} */ blinds = null;
	/** @type {number | null} */ breakUntil = null;
	/** @type {wire.Bubble} */ bubble = "ahead";
	finalTable = false;
	skipped = false;

	get left() {
		return [...this.players.values()].filter(seat => !seat.out);
	}

	get peopleIn() {
		return this.left.filter(seat => seat.bot === null);
	}

	/** Those in use, in order, each with its players in the order of their seats. */
	get tables() {
		/** @type {Map<number, Entrant[]>} */
		const tables = new Map();
		const seated = this.left.filter(seat => seat.table);
		for (const seat of seated.sort((a, b) => a.table - b.table || a.number - b.number))
			tables.set(seat.table, [...(tables.get(seat.table) ?? []), seat]);
		return tables;
	}

	get handForHand() {
		return this.bubble === "on" && this.tables.size > 1;
	}

	get averageStack() {
		const {left} = this;
		return Math.floor(left.reduce((sum, seat) => sum + seat.stack, 0) / (left.length || 1));
	}

	/** The place of one who has one, and otherwise by chips. @param {Seat} seat */
	rankOf(seat) {
		return seat.place ?? 1 + this.left.filter(other => other.stack > seat.stack).length;
	}

	/** @param {wire.TableEvent} event */
	apply(event) {
		const seat = "player" in event && this.players.get(event.player ?? 0);
		if (seat) this.#applyToEntrant(event, seat);
		switch (event.type) {
			case "registered":
				return this.#register(event);
			case "tournament_started":
				this.started = true;
				break;
			case "level_started":
				[this.level, this.blinds, this.breakUntil] = [event.level, event.blinds, null];
				break;
			case "break_started":
				this.breakUntil = event.ends_at;
				break;
			case "registration_closed":
				this.registrationOpen = false;
				break;
			case "stacks_counted":
				for (const [player, chips] of event.stacks) this.players.get(player)?.count(chips);
				break;
			case "bubble_changed":
				this.bubble = event.bubble;
				break;
			case "final_table_reached":
				this.finalTable = true;
				break;
			case "skipped_to_result":
				this.skipped = true;
				break;
			case "game_ended":
				for (const winner of this.left) winner.place = 1;
		}
	}

	/** @param {wire.TableEvent} event @param {Entrant} seat */
	#applyToEntrant(event, seat) {
		switch (event.type) {
			case "unregistered":
				this.players.delete(seat.player);
				break;
			case "status_changed":
				[seat.connected, seat.away, seat.leaving] = [event.connected, event.away, event.leaving];
				break;
			case "moved":
				[seat.table, seat.number] = [event.table, event.seat];
				break;
			case "eliminated":
				[seat.place, seat.table] = [event.place, 0];
				seat.count(0);
		}
	}

	/** Everyone who is out has now been outlasted by this player too. @param {wire.Registered} entry */
	#register(entry) {
		const seat = this.players.get(entry.player) ?? new Entrant({...entry, seat: 0});
		for (const other of this.players.values())
			if (other !== seat && other.place && other.place <= (seat.place ?? Infinity)) other.place++;
		this.players.set(seat.player, seat);
		if (seat.out) seat.rebuys++;
		seat.place = null;
		seat.away = false;
		seat.count(entry.stack);
	}
}
