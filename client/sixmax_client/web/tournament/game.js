import {capitalised, clockFace} from "../model/words.js";
import {Game} from "../play/game.js";
import {TournamentNarrator} from "./narration.js";
import {TournamentView} from "./view.js";

const WHY = {
	draw: "",
	late: "",
	balance: "The tables are being evened. ",
	break: "Your table is broken up. ",
	final: "One table is left. ",
};

export class TournamentGame extends Game {
	/** @type {Map<string, Headline>} The latest of each type of event, until it has been shown. */
	headlines = new Map();

	/** @param {Game} game One that has had no event yet. */
	constructor(game) {
		super(0, game.id, game.kept);
		this.view = new TournamentView();
		this.view.player = game.view.player;
		this.narrator = new TournamentNarrator(this.view);
		this.rejoin(game.latest);
	}

	/** What is left of the level or the break. Empty where levels are counted in hands. */
	get countdown() {
		const {breakUntil, level} = this.view.field;
		const end = breakUntil ?? level?.ends_at;
		return end && !this.view.finished ? clockFace(end - this.now) : "";
	}

	/** @param {wire.Entry} entry @param {number} now */
	apply(entry, now) {
		const {event} = entry;
		const lines = super.apply(entry, now);
		if (this.view.entrant(this.view.player)?.out) this.satOutAsleep = false;
		// A phone that slept through a move is still told, and so is one that has just registered.
		const isNews = entry.n > this.latest || this.rejoins > 1 || now - entry.at < 2000;
		const headline = isNews && this.#headlineOf(event, lines[0]?.text ?? "");
		if (headline) this.headlines.set(event.type, {title: headline[0], text: headline[1]});
		if (event.type === "final_table_reached") this.headlines.delete("moved");
		return lines;
	}

	/** @param {wire.Entry} entry */
	repeats({n, event}) {
		return n <= this.view.shownUntil && event.type !== "table_shown";
	}

	/** @param {wire.TableEvent} event @param {string} line What the log says of it.
	 * @returns {[string, string] | undefined} */
	#headlineOf(event, line) {
		const {player, field} = this.view;
		if (event.type === "moved" && event.player === player) {
			const title = `You ${event.origin ? "move to" : "are at"} table ${event.table}`;
			return [title, `${WHY[event.reason]}You have seat ${event.seat + 1}.`];
		}
		if (event.type === "bubble_changed") {
			// The log's sentence begins with the title.
			const [title = "", text = ""] = line.split(/: |, with /);
			return [title, capitalised(text)];
		}
		if (event.type === "final_table_reached") {
			const me = this.view.entrant(player);
			const yours = me?.table ? ` You have seat ${me.number + 1}.` : "";
			return ["The final table", `${field.left.length} of ${field.players.size} are left.${yours}`];
		}
	}
}
