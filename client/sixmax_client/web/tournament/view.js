import {Seat, TableView} from "../model/view.js";
import {Field} from "./field.js";

/** The field, with the seats and the hand of the one table that is shown. */
export class TournamentView extends TableView {
	field = new Field();
	table = 0;
	/** The events up to this number came before that table was shown. */
	shownUntil = 0;

	get started() {
		return this.field.started;
	}

	get entrants() {
		return [...this.field.players.values()];
	}

	get vacancies() {
		return this.field.registrationOpen ? this.rules.entrants - this.field.players.size : 0;
	}

	get paidPlaces() {
		return this.rules.prizes.filter(Boolean).length;
	}

	/** @param {number | null} player */
	entrant(player) {
		return this.field.players.get(player ?? 0) ?? null;
	}

	/** @param {number | null} player */
	mayReenter(player) {
		const [{registrationOpen, skipped}, seat] = [this.field, this.entrant(player)];
		if (!(seat && registrationOpen) || skipped || seat.leaving) return false;
		return seat.out && seat.rebuys < this.rules.reentries;
	}

	get peopleToReenter() {
		return this.entrants.filter(s => s.bot === null && s.connected && this.mayReenter(s.player));
	}

	/** It gives up that player's own re-entry, but never another's. @param {number | null} player */
	maySkipToResult(player) {
		const {started, peopleIn, skipped} = this.field;
		if (!(started && this.hasControls(player)) || peopleIn.length || skipped) return false;
		return !this.finished && this.peopleToReenter.every(seat => seat.player === player);
	}

	/** @param {wire.Entry} entry */
	apply(entry) {
		super.apply(entry);
		const {event} = entry;
		this.field.apply(event);
		switch (event.type) {
			case "registered": {
				const {player, name, bot} = event;
				const account = this.accounts.get(player) ?? {name, bot, bought: 0, cashed: 0};
				account.bought += event.stack;
				this.accounts.set(player, account);
				this.watchers.delete(player);
				break;
			}
			case "unregistered":
				this.accounts.delete(event.player);
				break;
			case "prizes_changed":
				this.rules = {...this.rules, prizes: event.prizes};
				break;
			case "table_shown":
				[this.table, this.shownUntil] = [event.table, event.latest];
				this.seats = new Map();
				this.hand = this.button = null;
				this.inHand = false;
				this.clearFelt(this.rules.game);
		}
	}

	/** With what the player brings from another table. @param {wire.PlayerSeated} who */
	sit(who) {
		const seat = new Seat(who, this.rules.time_bank_ms);
		if (this.inHand) seat.startingStack = who.stack;
		seat.bankMs = who.bank_ms ?? seat.bankMs;
		seat.away = who.away ?? false;
		seat.connected = who.connected ?? true;
		this.seats.set(who.seat, seat);
	}
}
