import {Narrator, plain} from "../model/narration.js";
import {amount, blindsText, counted, listed} from "../model/words.js";
import {duration, place, prize, share} from "./words.js";

/** The field's events say what these would. */
const SILENT = ["player_seated", "player_left", "player_out"];

/** @param {wire.Moved} move */
function yourMove({table, seat, reason}) {
	const to = `table ${table}, seat ${seat + 1}`;
	return {
		draw: `You start at ${to}.`,
		late: `You sit down at ${to}.`,
		balance: `You move to ${to}, to even the tables.`,
		break: `Your table is broken up. You move to ${to}.`,
		final: `One table is left, and its seats are drawn afresh. You move to ${to}.`,
	}[reason];
}

export class TournamentNarrator extends Narrator {
	#level = 1;

	/** @param {TournamentView} view */
	constructor(view) {
		super(view);
		this.view = view;
	}

	/** @param {wire.TableEvent} event @returns {model.Line[]} */
	narrate(event) {
		if (SILENT.includes(event.type)) return [];
		const news = this.#news(event);
		if (news === null) return super.narrate(event);
		const othersMove = event.type === "moved" && event.player !== this.view.player;
		const minor = othersMove || event.type.endsWith("registered");
		return news ? [{text: plain(news), tone: minor ? "move" : "result"}] : [];
	}

	/** Empty if the event is not worth a line, and null if it is a table's.
	 * @param {wire.TableEvent} event */
	#news(event) {
		const {view} = this;
		const {field, paidPlaces: paid} = view;
		const players = counted(field.players.size, "player");
		const me = view.entrant(view.player);
		const seat = "player" in event ? view.entrant(event.player) : null;
		switch (event.type) {
			case "registered":
				if (seat?.rebuys) return event.bot ? "" : `${this.does(event, "re-enter")}.`;
				if (field.started) return `${this.does(event, "register")} late, which makes ${players}.`;
				return event.bot ? "" : `${this.does(event, "register")}.`;
			case "unregistered":
				return `${this.does(event, "are")} no longer registered.`;
			case "tournament_started":
				return `The tournament starts with ${players}.`;
			case "prizes_changed":
				return `The prizes are now ${listed(event.prizes.filter(Boolean).map(share))}.`;
			case "level_started":
				// The first, or one that is now counted in hands.
				if (event.level.number === this.#level) return "";
				this.#level = event.level.number;
				return `The blinds are up: level ${this.#level}, ${blindsText(event.blinds)}.`;
			case "break_started":
				return `A break of ${duration(view.rules.break_ms)} begins. Any hand in progress is played out.`;
			case "registration_closed":
				if (!view.at) return "";
				return `Registration is closed, with ${players}.${me?.out ? ` ${this.finish(me)}.` : ""}`;
			case "moved":
				return seat ? this.#move(seat, event) : "";
			case "table_shown":
				return me?.table ? "" : `You are watching table ${event.table}.`;
			case "eliminated":
				return seat ? this.#elimination(seat) : "";
			case "bubble_changed": {
				const how = field.handForHand ? " Play is hand for hand." : "";
				const soFar = field.registrationOpen ? ", so far" : "";
				return {
					on: `The bubble: ${paid + 1} players are left, and ${paid} are paid.${how}`,
					burst: `The bubble has burst: everyone left is in the money${soFar}.`,
					ahead: `The bubble is off, with ${field.left.length} players left.`,
				}[event.bubble];
			}
			case "final_table_reached": {
				const left = field.left.sort((a, b) => b.stack - a.stack);
				const stacks = left.map(s => `${s === me ? "you" : s.name} with ${amount(s.stack)}`);
				return `The final table: ${listed(stacks)}.`;
			}
			case "skipped_to_result":
				return "Skipping to the result.";
			case "game_ended":
				return field.left[0] ? `${this.finish(field.left[0])}.` : "";
		}
		return null;
	}

	/** For one who has a place. @param {Seat} seat */
	finish(seat) {
		const {view} = this;
		const among = `${place(view, seat)} of ${view.field.players.size}`;
		if (view.field.registrationOpen) return `${this.does(seat, "are")} out, ${among} so far`;
		const said = seat.out
			? `${this.does(seat, "finish")} ${among}`
			: `${this.does(seat, "win")} the tournament`;
		const won = prize(view, seat);
		return won ? `${said}, for ${won} of the prizes` : said;
	}

	/** A bot at another table is news only from the bubble on. A bot re-enters at once.
	 * @param {Seat} seat */
	#elimination(seat) {
		const {view} = this;
		const nearTheMoney = view.field.rankOf(seat) <= view.paidPlaces + 1;
		if (seat.bot && !(view.seatOf(seat.player) || nearTheMoney)) return "";
		if (seat.bot && view.mayReenter(seat.player)) return `${seat.name} is out, and re-enters.`;
		return `${this.finish(seat)}.`;
	}

	/** @param {Seat} seat @param {wire.Moved} move */
	#move({player, name, stack}, move) {
		const {view} = this;
		if (player === view.player) return yourMove(move);
		if (move.table === view.table && move.reason !== "final") {
			const origin = move.origin ? ` from table ${move.origin}` : "";
			return `${name} joins the table${origin} with ${amount(stack)}.`;
		}
		const leaves = move.origin === view.table && move.reason === "balance";
		return leaves ? `${name} moves to table ${move.table}.` : "";
	}
}
