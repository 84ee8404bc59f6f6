import {Game} from "../play/game.js";
import {TournamentNarrator} from "./narration.js";
import {TournamentView} from "./view.js";

export class TournamentGame extends Game {
	/** @param {Game} game One that has had no event yet. */
	constructor(game) {
		super(0, game.id, game.kept);
		this.view = new TournamentView();
		this.view.player = game.view.player;
		this.narrator = new TournamentNarrator(this.view);
		this.rejoin(game.latest);
	}

	/** @param {wire.Entry} entry @param {number} now */
	apply(entry, now) {
		// Each table numbers its own turns.
		if (entry.event.type === "table_shown") this.answer = null;
		return super.apply(entry, now);
	}

	/** @param {wire.Entry} entry */
	repeats({n, event}) {
		return n <= this.view.shownUntil && event.type !== "table_shown";
	}
}
